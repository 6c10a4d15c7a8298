package dsotool.db.sheet;

/** The bounds of the sheet's numbers, and the critical factor that everyone starts from. */
public record Limits(
    double criticalChance,
    double baseCriticalFactor,
    double criticalFactor,
    double blockChance,
    double blockReduction,
    double armorReduction,
    double resistanceReduction,
    double slowestRun,
    double fastestRun) {}
