import { Refusal } from "../refusal";

/** A request that got no usable answer. The message names the service, the cause and the remedy. */
export class ServiceFailure extends Refusal {
  constructor(
    message: string,
    /** Asking again later may work: the device is offline, or the service is busy, down or out of budget. */
    readonly isPassing: boolean,
  ) {
    super(message);
  }
}
