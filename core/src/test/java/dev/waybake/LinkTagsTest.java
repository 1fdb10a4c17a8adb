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

    @Test
    void aFieldFollowsOneNpcAfterAnother() {
        World world = World.of(RIVER);
        Navigator nav = world.navigator();
        FlowField field = new FlowField(nav).goals(new Cells().add(2, 0));
        for (int i = 0; i < 20; i++) {
            Npc npc = world.npc();
            npc.deny("iron key");
            npc.deny(i % 3 == 0 ? "ferry" : "magic");
            npc.deny("guild " + i);
            nav.actFor(npc);
            NextStep step = new NextStep();
            field.nextStep(0, 0, step);
            assertEquals(i % 3 == 0 ? 9 : 2, step.cost());
        }
    }

    @Test
    void anAllowedLinkWhoseWayBackIsRemovedLeadsOneWay() {
        Link ferry = new Link(0, 0, 2, 0, 2, "ferry");
        GridMap map = GridMap.drawn(".#.").toBuilder()
                .link(ferry)
                .link(ferry.reversed())
                .build();
        for (World world : DiagonalsTest.worlds(map, Profile.DEFAULT.withDenied("ferry"))) {
            world.removeLink(2, 0, 0, 0);
            Npc npc = world.npc();
            npc.allow("ferry");
            Navigator nav = world.navigator().actFor(npc);
            assertEquals(Status.FOUND, nav.reachability(0, 0, 2, 0));
            assertEquals(Status.UNREACHABLE, nav.reachability(2, 0, 0, 0));
        }
    }

    @Test
    void eachNpcPaysItsOwnPriceBesideALinkThatAllAreDenied() {
        World world = World.of(GridMap.drawn(".....").toBuilder()
                .link(new Link(0, 0, 4, 0, 2, "ferry"))
                .build());
        Navigator nav = world.navigator();
        for (int price = 2; price < 20; price++) {
            Npc npc = world.npc();
            npc.deny("ferry");
            npc.reprice("ground", price);
            assertEquals(4 * price, nav.actFor(npc).distance(0, 0, 4, 0));
        }
    }

    private static String tagTaken(Npc npc) {
        Navigator nav = npc.world().navigator();
        nav.actFor(npc);
        Route route = new Route();
        nav.route(0, 0, 2, 0, route);
        return route.link(1).tag();
    }
}
