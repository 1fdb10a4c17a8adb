package dev.waybake.internal.bake;

import dev.waybake.internal.space.FreeLegs;
import dev.waybake.internal.space.Rules;
import dev.waybake.internal.table.Layout;
import dev.waybake.internal.table.RowBlock;
import dev.waybake.internal.table.TerrainRuns;
import dev.waybake.internal.table.TileBlock;
import dev.waybake.internal.table.Tiles;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Moves;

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
        return (layout.corner() ? FreeLegs.bytes(map.width(), map.height()) : 0)
                + (subject.profile().size() > 1 ? 2 * TerrainRuns.bytes(map) : 0);
    }

    /** The heap that the whole loaded set takes. */
    long bytes(Layout layout) {
        long portals = layout.corner() ? survey.corners() : (long) (survey.open() * portalShare(layout.sector()));
        long entries = (long) (portals * rowLength(layout));
        long bytes = RowBlock.bytes(layout, portals, entries, entries / 5, (long) (portals * waypointBytes(layout)));
        if (layout.corner()) {
            bytes += TileBlock.bytes(layout, Tiles.STORED, 2 * survey.sighted(), 2 * survey.sighted() + entries, 0);
        }
        return fixedBytes(layout) + layout.directions() * bytes;
    }

    private double portalShare(int side) {
        MapInfo map = subject.map();
        return 1 - (1 - stripShare(map.width(), side)) * (1 - stripShare(map.height(), side));
    }

    private double stripShare(int extent, int side) {
        int strips = (extent - 1) / side;
        return Math.min(1, strips * rules.reach() / (double) extent);
    }

    /** Few hubs serve a map with few ways round, or with even ground on which many routes tie. */
    private double rowLength(Layout layout) {
        if (layout.corner()) {
            return 8 + 0.55 * StrictMath.sqrt(Math.max(0, (double) survey.quarterLoops()));
        }
        double moves = rules.moves() == Moves.FOUR ? 0.6 : rules.reach() > 1 ? 2.2 : 1;
        double millions = survey.open() / 1e6;
        return (105 + 590 * roughness()) * moves * StrictMath.pow(millions, millions < 1 ? 0.38 : 0.28);
    }

    /** For each portal. On rough ground, edges turn all the way. */
    private double waypointBytes(Layout layout) {
        double side = layout.sector();
        return layout.corner() ? 60 : side * (10 + 24 * roughness() * roughness() * StrictMath.sqrt(side));
    }

    private double roughness() {
        return Math.min(0.6, survey.changes() / (survey.open() + 1.0));
    }
}
