package dev.waybake.internal.space;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;

/** The graph that one profile walks on the baked map. It is immutable. */
public record Adjacency(Rules rules, BakedGround ground, UsableLinks links) {
    public static Adjacency of(GridMap map, Profile profile) {
        BakedGround ground = new BakedGround(map, profile);
        return new Adjacency(new Rules(profile, map.info()), ground, new UsableLinks(map.info(), profile, ground));
    }
}
