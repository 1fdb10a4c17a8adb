package dev.waybake.internal.index;

import dev.waybake.internal.space.Adjacency;
import dev.waybake.internal.space.BakedGround;
import dev.waybake.internal.space.Rules;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.function.Supplier;

/**
 * One profile's part of a bake: all that edits and behaviours know of tables. Any thread may read it.
 *
 * @param map the map that was baked
 * @param profile the profile
 * @param adjacency the graph that it walks there
 * @param evenCost the hundredths that all its ground costs, if the index looks routes up with no search; else 0
 * @param openCells the cells on which the body can stand
 * @param indexes makes an index for one thread
 */
public record BakedProfile(
        GridMap map, Profile profile, Adjacency adjacency, int evenCost, long openCells, Supplier<BakedIndex> indexes) {
    public Rules rules() {
        return adjacency.rules();
    }

    public BakedGround ground() {
        return adjacency.ground();
    }
}
