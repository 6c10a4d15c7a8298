package dsotool.emulator.pc.world;

/** How far a character has come, for the scripts and shops that ask. Names are in lower case. */
public interface QuestStanding {
  QuestStanding NONE =
      new QuestStanding() {
        @Override
        public boolean isRunning(String quest) {
          return false;
        }

        @Override
        public boolean isClosed(String quest) {
          return false;
        }

        @Override
        public boolean hasDone(String questAndTask) {
          return false;
        }
      };

  boolean isRunning(String quest);

  boolean isClosed(String quest);

  /** The task is named as {@code quest:title}. */
  boolean hasDone(String questAndTask);
}
