package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.waybake.map.BadInputException;
import dev.waybake.map.Corners;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Moves;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Field;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Hexagons have six moves of length 1, by the parity of a query's own coordinates. */
final class HexagonsTest {
    @Test
    void distancesOnOpenGroundCountHexagons() {
        for (Grid grid : List.of(Grid.ODD_R, Grid.EVEN_R, Grid.ODD_Q, Grid.EVEN_Q)) {
            GridMap map = GridMap.builder(9, 9)
                    .fill(0, 0, 9, 9, Terrain.GROUND)
                    .origin(-3, -5)
                    .grid(grid)
                    .build();
            Reference reference = new Reference(map, Profile.DEFAULT);
            Field field = reference.from(0, -1);
            for (World world : DiagonalsTest.worlds(map, Profile.DEFAULT)) {
                for (Spot to : reference.standable()) {
                    assertEquals(field.at(to.x(), to.y()), grid.steps(0, -1, to.x(), to.y()), grid + " " + to);
                    RouteChecks.assertExact(reference, world.navigator(), new Spot(0, -1), to, grid.label());
                }
            }
        }
    }

    @Test
    void oddRowsSitHalfACellToTheRight() {
        Navigator nav = World.of(GridMap.drawn("... ... ...").toBuilder()
                        .grid(Grid.named("ODD_R"))
                        .build())
                .navigator();
        assertEquals(List.of(1.0, 2.0), List.of(nav.distance(1, 1, 2, 0), nav.distance(1, 1, 0, 0)));
    }

    @Test
    void aRuleOfSquaresIsRefusedByName() {
        GridMap map = GridMap.drawn("..").toBuilder().grid(Grid.ODD_Q).build();
        Map.of(
                        "'moves'", Profile.DEFAULT.withMoves(Moves.KNIGHT),
                        "'corners'", Profile.DEFAULT.withCorners(Corners.ONE),
                        "'size'", Profile.DEFAULT.withSize(2),
                        "'diagonal'", Profile.DEFAULT.withDiagonal(1))
                .forEach((key, profile) -> {
                    assertTrue(assertThrows(BadInputException.class, () -> World.of(map, profile))
                            .getMessage()
                            .contains(key));
                    assertTrue(assertThrows(BadInputException.class, () -> RouteTables.bake(map, profile))
                            .getMessage()
                            .contains(key));
                });
    }
}
