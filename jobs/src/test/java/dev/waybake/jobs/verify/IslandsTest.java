package dev.waybake.jobs.verify;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.jobs.verify.Islands.Island;
import dev.waybake.map.CellSide;
import dev.waybake.map.Corners;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Profile;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Islands follow the profile's own adjacency. */
final class IslandsTest {
    private static final GridMap MAP = GridMap.drawn("""
            .#..#.
            #...#.
            """);

    @Test
    void theLargestComesFirst() {
        Islands islands = new Islands(MAP, Profile.DEFAULT);

        assertEquals(3, islands.count());
        assertEquals(new Island(1, 5, 2, 0), islands.at(1, 1));
        assertEquals(new Island(2, 2, 5, 0), islands.at(5, 1));
        assertEquals(new Island(3, 1, 0, 0), islands.at(0, 0));
    }

    @Test
    void cornersAndBodiesCount() {
        assertEquals(2, count(Profile.DEFAULT.withCorners(Corners.ALWAYS)));
        assertEquals(1, count(Profile.DEFAULT.withSize(2)));
        assertEquals(0, count(Profile.DEFAULT.withSize(3)));
    }

    @Test
    void aOneWayLinkOrMoveJoinsWhicheverWayItPoints() {
        assertEquals(2, count(Profile.DEFAULT.withLinks(List.of(new Link(5, 1, 0, 0, 1)))));
        assertEquals(2, count(Profile.DEFAULT.withLinks(List.of(new Link(0, 0, 5, 1, 1)))));
        assertEquals(4, count(Profile.DEFAULT.withMoves(List.of(new Move(-2, 0, 2)))));
    }

    @Test
    void onlyATwoWayFenceDivides() {
        Fence fence = new Fence(5, 0, CellSide.SOUTH);

        assertEquals(4, new Islands(MAP.toBuilder().fence(fence).build(), Profile.DEFAULT).count());
        assertEquals(3, new Islands(MAP.toBuilder().fence(fence.asOneWay()).build(), Profile.DEFAULT).count());
    }

    private static int count(Profile profile) {
        return new Islands(MAP, profile).count();
    }
}
