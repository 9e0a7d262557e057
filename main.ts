import { Plugin } from "obsidian";

export default class LiteratureWikiPlugin extends Plugin {}
