package dev.waybake.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.map.Corners;
import dev.waybake.map.GridMap;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The reference itself, against answers worked out by hand. */
final class ReferenceTest {
    private static final GridMap MAP = GridMap.drawn("""
            .#..
            ..3.
            ....
            """);

    @Test
    void pricesEachKindOfMove() {
        assertEquals(2, distance(Profile.DEFAULT, 1, 1));
        assertEquals(Math.sqrt(2), distance(Profile.DEFAULT.withCorners(Corners.ONE), 1, 1));
        assertEquals(5, distance(Profile.DEFAULT.withMoves(Moves.FOUR), 3, 2));
        assertEquals(4, distance(Profile.DEFAULT.withMoves(Moves.KNIGHT), 2, 1));
        assertEquals(2.5, distance(Profile.DEFAULT.withMoves(List.of(new Move(2, 0, 2.5))), 2, 0));
        assertEquals(5, new Reference(MAP, Profile.DEFAULT.withSize(2)).distance(0, 1, 2, 1));
    }

    @Test
    void followsEdits() {
        Reference map = new Reference(MAP, Profile.DEFAULT);
        map.unlink(0, 0, 0, 1);
        assertEquals(Reference.NONE, map.distance(0, 0, 3, 0));
        assertEquals(1, map.distance(0, 1, 0, 0));
        map.open(1, 0);
        assertEquals(3, map.distance(0, 0, 3, 0));
        map.link(0, 0, 2, 0, 0.5);
        assertEquals(1.5, map.distance(0, 0, 3, 0));
    }

    @Test
    void searchesAgreeForwardAndBackward() {
        for (int seed = 0; seed < 100; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            GridMap grid = RandomMaps.map(random, 20);
            Reference map = new Reference(grid, RandomMaps.profile(random, grid));
            Spot from = RandomMaps.end(random, map);
            Spot to = RandomMaps.end(random, map);
            RouteChecks.assertCost(
                    map.from(from.x(), from.y()).at(to), map.to(to.x(), to.y()).at(from), "seed " + seed);
        }
    }

    private static double distance(Profile profile, int x, int y) {
        return new Reference(MAP, profile).distance(0, 0, x, y);
    }
}
