package dev.waybake.gdx;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.ai.pfa.Connection;
import com.badlogic.gdx.ai.pfa.DefaultGraphPath;
import com.badlogic.gdx.ai.pfa.PathFinderRequest;
import com.badlogic.gdx.math.GridPoint2;
import dev.waybake.Navigator;
import dev.waybake.RouteTables;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Stagger;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** gdx-ai's three ways to ask for a path. Points count rows from the bottom. */
class TablePathFinderTest {
    private static final GridMap MAP = GridMap.drawn("""
            .3.#.
            .#.#.
            .#.#.
            """);
    private static final GridPoint2 START = new GridPoint2(0, 0);

    private final Navigator nav = RouteTables.bake(MAP).navigator();
    private final TablePathFinder<GridPoint2> finder = new TablePathFinder<>(nav, GridNodes.pointsYUp(MAP.info()));
    private final DefaultGraphPath<GridPoint2> nodes = new DefaultGraphPath<>();

    @Test
    void aNodePathHasEveryCell() {
        assertTrue(finder.searchNodePath(START, new GridPoint2(2, 1), null, nodes));
        assertEquals("[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1)]", nodes.nodes.toString());
    }

    @Test
    void connectionsCarryTheCostsOfStepsAndLinks() {
        GridMap linked = MAP.toBuilder().link(new Link(2, 0, 4, 0, 7)).build();
        assertEquals(
                List.of("(0, 1) 1.0", "(0, 2) 1.0", "(1, 2) 2.0", "(2, 2) 2.0", "(4, 2) 7.0"),
                connections(linked, Profile.DEFAULT, new GridPoint2(4, 2)));
    }

    @Test
    void aKnightHasOneConnectionForEachLeap() {
        assertEquals(
                List.of("(2, 1) 3.0", "(4, 2) 3.0"),
                connections(
                        GridMap.drawn("..... ..... ....."),
                        Profile.DEFAULT.withMoves(Moves.KNIGHT),
                        new GridPoint2(4, 2)));
    }

    @Test
    void hexagonsPayOnEntryAndGoRoundAFence() {
        GridMap hexagons = GridMap.drawn("3. .2").toBuilder()
                .grid(Grid.ODD_R)
                .fence(new Fence(0, 1, CellSide.EAST))
                .build();
        assertEquals(
                List.of("(1, 1) 1.0", "(1, 0) 2.0"),
                connections(hexagons, Profile.DEFAULT.withPay(Pay.ENTER), new GridPoint2(1, 0)));
    }

    @Test
    void theNodesOfAStaggeredMapAreItsTiles() {
        for (int i = 0; i < 4; i++) {
            Stagger stagger = new Stagger(i < 2, i % 2 == 0);
            int[] box = stagger.cellsAround(0, 0, 3, 6);
            GridMap.Builder map =
                    GridMap.builder(box[2] - box[0] + 1, box[3] - box[1] + 1).origin(box[0], box[1]);
            stagger.diamondProperties().forEach(map::property);
            GridNodes<GridPoint2> tiles = GridNodes.pointsYUp(map.build().info());
            GridPoint2 topLeft = new GridPoint2(0, 5);
            assertEquals(List.of(0, 0), List.of(tiles.x(topLeft), tiles.y(topLeft)));
            assertEquals(new GridPoint2(2, 0), tiles.at(stagger.cellX(2, 5), stagger.cellY(2, 5)));
        }
    }

    @Test
    void anEditThatSealsTheGoalLeavesThePathAsItWas() {
        assertTrue(finder.searchNodePath(START, new GridPoint2(2, 0), null, nodes));
        DefaultGraphPath<Connection<GridPoint2>> moves = new DefaultGraphPath<>();
        assertTrue(finder.searchConnectionPath(START, new GridPoint2(2, 0), null, moves));
        nav.world().block(1, 0);
        assertFalse(finder.searchNodePath(START, new GridPoint2(2, 0), null, nodes));
        assertFalse(finder.searchConnectionPath(START, new GridPoint2(2, 0), null, moves));
        assertEquals(7, nodes.getCount());
        assertEquals(6, moves.getCount());
    }

    @Test
    void aQueuedRequestIsFinishedAtOnceWhetherOrNotThereIsAPath() {
        PathFinderRequest<GridPoint2> request = new PathFinderRequest<>(START, new GridPoint2(0, 2), null, nodes);
        assertTrue(request.search(finder, 0));
        assertTrue(request.pathFound);
        assertEquals(3, nodes.getCount());
        request.endNode = new GridPoint2(4, 0);
        assertTrue(request.search(finder, 0));
        assertFalse(request.pathFound);
        assertEquals(3, nodes.getCount());
    }

    @Test
    void aLongSearchYieldsWhenItsTimeIsUpAndStartsAnewWhenTheRequestDoes() {
        // Every other row becomes a wall, with a gap at alternate ends.
        GridMap open = GridMap.drawn((".".repeat(9) + "\n").repeat(401));
        Navigator maze =
                RouteTables.bake(open, Profile.DEFAULT.withMoves(Moves.FOUR)).navigator();
        for (int y = 1; y < 401; y += 2) {
            for (int x = 0; x < 8; x++) {
                maze.world().block(y % 4 == 1 ? x : x + 1, y);
            }
        }
        TablePathFinder<GridPoint2> slow = new TablePathFinder<>(maze, GridNodes.pointsYUp(open.info()));
        PathFinderRequest<GridPoint2> request = new PathFinderRequest<>(START, new GridPoint2(0, 200), null, nodes);
        assertFalse(request.search(slow, 0));
        assertEquals(0, nodes.getCount());

        request.endNode = new GridPoint2(0, 400);
        request.changeStatus(PathFinderRequest.SEARCH_INITIALIZED);
        for (int calls = 0; !request.search(slow, 0); calls++) {
            assertTrue(calls < 1000, "It must resume, not restart");
            assertTrue(slow.searchNodePath(START, new GridPoint2(1, 0), null, new DefaultGraphPath<>()));
        }
        assertTrue(request.pathFound);
        assertEquals(200 * 8 + 401, nodes.getCount());
        assertTrue(request.search(slow, Long.MAX_VALUE));
    }

    private static List<String> connections(GridMap map, Profile profile, GridPoint2 end) {
        DefaultGraphPath<Connection<GridPoint2>> path = new DefaultGraphPath<>();
        assertTrue(new TablePathFinder<>(RouteTables.bake(map, profile).navigator(), GridNodes.pointsYUp(map.info()))
                .searchConnectionPath(START, end, null, path));
        List<String> moves = new ArrayList<>();
        GridPoint2 at = START;
        for (Connection<GridPoint2> move : path) {
            assertEquals(at, move.getFromNode());
            at = move.getToNode();
            moves.add(at + " " + move.getCost());
        }
        return moves;
    }
}
