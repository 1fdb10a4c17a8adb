package dev.waybake.internal.space;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;

/**
 * The graph that one profile walks on the baked map. It is immutable.
 *
 * @param allLinks its links with those that end on a wall, which an edit may open
 */
public record Adjacency(Rules rules, BakedGround ground, UsableLinks links, UsableLinks allLinks) {
    public static Adjacency of(GridMap map, Profile profile) {
        BakedGround ground = new BakedGround(map, profile);
        return new Adjacency(
                new Rules(profile, map.info()),
                ground,
                new UsableLinks(map.info(), profile, ground),
                UsableLinks.onAnyGround(map.info(), profile));
    }
}
