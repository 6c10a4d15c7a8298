package dsotool.cli.serve;

/** Whether strangers may play. */
enum AccountMode {
  OPEN,
  CLOSED
}
