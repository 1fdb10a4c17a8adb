package dev.waybake.live;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.rules.Ground;
import dev.waybake.rules.Rules;
import dev.waybake.table.ProfileTables;

/** The map as one NPC finds it. It belongs to one thread, and changes only when that thread says so. */
public final class LiveMap implements Ground {
    public LiveMap(ProfileTables tables, GridMap original, Profile profile, Overlay bakedIn) {}

    /** Shows these edits: the world's, the NPC's own, and pairs of a kind of terrain and its hundredths. */
    public void follow(Overlay shared, Overlay own, int[] prices) {}

    /** Makes these cells, and no others, walls for bodies but not for sight. The set is copied. */
    public void setWalls(CellSet cells) {}

    public void clearWalls() {}

    /** The cost for the body, with edits and temporary walls. */
    @Override
    public int cost(int x, int y) { throw new UnsupportedOperationException(); }

    /** The cost of this one cell, with edits but without temporary walls; a wall off the map. */
    public int cellCost(int x, int y) { throw new UnsupportedOperationException(); }

    /** Copies the body costs of a rectangle, which may hang over the map's edge, row by row. */
    public void copyCosts(int left, int top, int width, int height, int[] out) {}

    /** Whether a link or a forbidden move may start or end within this rectangle; if not, the costs say all. */
    public boolean hasSpecialSteps(int left, int top, int width, int height) { throw new UnsupportedOperationException(); }

    /** Whether it is the map that was baked. */
    public boolean isUnedited() { throw new UnsupportedOperationException(); }

    /** A number that stays the same only while this map does. */
    public long version() { throw new UnsupportedOperationException(); }

    public ProfileTables tables() { throw new UnsupportedOperationException(); }

    public Rules rules() { throw new UnsupportedOperationException(); }
}
