package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.testing.Field;
import dev.waybake.testing.RandomMaps;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** On an edited map, an NPC that asks for its next step again and again arrives, however free links tie. */
final class FreeLinksTest {
    @Test
    void followingNextStepsNeverReturnsToACell() {
        for (int seed = 0; seed < 150; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap.Builder builder = RandomMaps.walls(random, 9, 9).toBuilder();
            List<Link> added = new ArrayList<>();
            for (Link link : RandomMaps.links(random, builder.build(), 12)) {
                Link free = new Link(link.fromX(), link.fromY(), link.toX(), link.toY(), 0);
                if (seed % 2 == 0) {
                    builder.link(free);
                } else {
                    added.add(free);
                }
            }
            GridMap map = builder.build();
            Profile profile = Profile.DEFAULT.withMoves(seed % 3 == 0 ? Moves.FOUR : Moves.EIGHT);
            Navigator nav = RouteTables.bake(map, profile).navigator();
            Reference reference = new Reference(map, profile);
            for (Link link : added) {
                nav.world().link(link.fromX(), link.fromY(), link.toX(), link.toY(), 0);
                reference.link(link.fromX(), link.fromY(), link.toX(), link.toY(), 0);
            }
            Spot wall = RandomMaps.spot(random, map);
            nav.world().block(wall.x(), wall.y());
            reference.block(wall.x(), wall.y());
            for (int goal = 0; goal < 4; goal++) {
                walkFromEverywhere(nav, reference, RandomMaps.end(random, reference), "seed " + seed);
            }
        }
    }

    private static void walkFromEverywhere(Navigator nav, Reference reference, Spot goal, String what) {
        Field field = reference.to(goal.x(), goal.y());
        NextStep step = new NextStep();
        for (Spot start : reference.standable()) {
            RouteChecks.assertExact(reference, nav, start, goal, field.at(start.x(), start.y()), what);
            Set<Spot> visited = new HashSet<>();
            for (Spot at = start; field.at(start.x(), start.y()) < Reference.NONE && !at.equals(goal); ) {
                assertTrue(visited.add(at), what + ": back at " + at + " on the way to " + goal);
                assertEquals(Status.FOUND, nav.nextStep(at.x(), at.y(), goal.x(), goal.y(), step), what);
                at = new Spot(step.x(), step.y());
            }
        }
    }
}
