package dev.waybake.bake;

import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;
import dev.waybake.rules.Rules;
import dev.waybake.table.Lanes;
import dev.waybake.table.Layout;
import dev.waybake.table.RowBlock;
import dev.waybake.table.TerrainRuns;
import dev.waybake.table.TileBlock;
import dev.waybake.table.Tiles;

/**
 * Guesses how large a set of tables will be from its survey alone. The rules are fitted to game maps, and can be off
 * by half either way; the bake measures the real size afterwards.
 */
final class Forecast {
    private final Subject subject;
    private final Survey survey;
    private final Rules rules;

    Forecast(Subject subject, Survey survey) {
        this.subject = subject;
        this.survey = survey;
        rules = new Rules(subject.profile());
    }

    /** The heap that a loaded set takes beside its regions. */
    long fixedBytes(Layout layout) {
        MapInfo map = subject.map();
        return (layout.corner() ? Lanes.bytes(map.width(), map.height()) : 0)
                + (subject.profile().size() > 1 ? 2 * TerrainRuns.bytes(map) : 0);
    }

    /** The heap that the whole loaded set takes. */
    long bytes(Layout layout) {
        long portals = layout.corner() ? survey.corners() : (long) (survey.open() * portalShare(layout.sector()));
        long entries = (long) (portals * rowLength(layout));
        long bytes = RowBlock.bytes(layout, portals, entries, entries / 6, entries / 2);
        if (layout.corner()) {
            bytes += TileBlock.bytes(layout, Tiles.STORED, 6 * survey.sighted() + entries, 0);
        }
        return fixedBytes(layout) + layout.directions() * bytes;
    }

    private double portalShare(int side) {
        double inner = Math.max(0, 1 - rules.reach() / (double) side);
        return 1 - inner * inner;
    }

    private double rowLength(Layout layout) {
        if (layout.corner()) {
            return 0.3 * StrictMath.sqrt(survey.corners());
        }
        double moves = rules.moves() == Moves.FOUR ? 0.7 : rules.reach();
        return 1.3 * moves * StrictMath.cbrt(survey.open());
    }
}
