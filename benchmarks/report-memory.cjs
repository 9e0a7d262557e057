process.on("exit", () => process.getBuiltinModule("fs").writeSync(3, String(process.resourceUsage().maxRSS)));
