package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import org.junit.jupiter.api.Test;

/** A profile or an NPC can be denied the links with any tag. */
final class LinkTagsTest {
    private static final GridMap RIVER = GridMap.drawn(".#.").toBuilder()
            .link(new Link(0, 0, 2, 0, 2, "Iron Key"))
            .link(new Link(0, 0, 2, 0, 2, "ferry"))
            .link(new Link(0, 0, 2, 0, 9))
            .build();

    @Test
    void anNpcTakesTheCheapestLinkThatItMay() {
        for (World world : DiagonalsTest.worlds(RIVER, Profile.DEFAULT.withDenied("IRON KEY"))) {
            Npc npc = world.npc();
            assertEquals("ferry", tagTaken(npc));
            npc.deny("Ferry");
            assertEquals("", tagTaken(npc));
            npc.allow("iron key");
            assertEquals("iron key", tagTaken(npc));

            Npc restored = world.npc();
            assertEquals("ferry", tagTaken(restored));
            restored.restore(npc.save());
            assertEquals("iron key", tagTaken(restored));
            npc.revertTags();
            assertEquals("ferry", tagTaken(npc));
        }
    }

    @Test
    void aDenialCoversLinksThatAreAddedLater() {
        World world = World.of(RIVER);
        Npc npc = world.npc();
        npc.deny("magic");
        world.link(new Link(0, 0, 2, 0, 1, "magic"));
        assertEquals("iron key", tagTaken(npc));
        assertEquals("magic", tagTaken(world.npc()));
    }

    private static String tagTaken(Npc npc) {
        Navigator nav = npc.world().navigator();
        nav.actFor(npc);
        Route route = new Route();
        nav.route(0, 0, 2, 0, route);
        return route.link(1).tag();
    }
}
