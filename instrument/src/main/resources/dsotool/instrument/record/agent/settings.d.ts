// AgentScript.java writes this module anew for each recording.

export interface FunctionHook {
  module: string;
  offset: number;
  name: string;
  argumentCount: number;
  dumpArgument: number | null;
  dumpLength: number;
  bitsArgument: number | null;
  minBits: number;
  onReturn: boolean;
  backtrace: boolean;
}

/** Every number but an id is an offset from the image's base. */
export interface TracedCommand {
  name: string;
  id: number;
  vtable: number;
  decode: number;
  trailer: number | null;
}

export interface TracePlan {
  executable: string;
  commands: TracedCommand[];
  readBits: number;
  readBytes: number | null;
}

export const settings: {
  /** Local or remote ports to record; all if there are none. */
  ports: number[];
  hooks: FunctionHook[];
  backlogBytes: number;
  trace: TracePlan | null;
};
