package dev.waybake;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.testing.RandomEdit;
import dev.waybake.testing.RandomMaps;
import java.util.List;
import java.util.SplittableRandom;

/** Maps, profiles and edits that, for a negative seed, have fences, hexagons and the other rules of movement. */
final class RandomWorlds {
    private RandomWorlds() {}

    static GridMap map(int seed, SplittableRandom random, int maxSide) {
        return seed < 0 ? RandomMaps.mapWithRules(random, maxSide) : RandomMaps.map(random, maxSide);
    }

    static Profile profile(int seed, SplittableRandom random, GridMap map) {
        return seed < 0 ? RandomMaps.profileWithRules(random, map) : RandomMaps.profile(random, map);
    }

    static List<RandomEdit.Kind> mix(int seed, SplittableRandom random) {
        return seed < 0 ? RandomEdit.mixWithRules(random) : RandomEdit.mix(random);
    }
}
