package dev.waybake.internal.space;

import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import java.util.List;

/**
 * The graph that one profile walks on the baked map. It is immutable.
 *
 * @param allLinks its links with those that end on a wall, which an edit may open
 * @param deniedToo those and the links that it is denied, which an NPC may be allowed
 */
public record Adjacency(
        Rules rules, BakedGround ground, UsableLinks links, UsableLinks allLinks, UsableLinks deniedToo) {
    public static Adjacency of(GridMap map, Profile profile) {
        BakedGround ground = new BakedGround(map, profile);
        UsableLinks allLinks = UsableLinks.onAnyGround(map.info(), profile, profile.denied());
        return new Adjacency(
                new Rules(profile, map.info()),
                ground,
                new UsableLinks(map.info(), profile, ground),
                allLinks,
                profile.denied().isEmpty() ? allLinks : UsableLinks.onAnyGround(map.info(), profile, List.of()));
    }
}
