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

export const settings: {
  /** Local or remote ports to record; all if there are none. */
  ports: number[];
  hooks: FunctionHook[];
  backlogBytes: number;
};
