package dev.waybake;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.waybake.internal.router.DistanceField;
import dev.waybake.internal.search.GoalList;
import dev.waybake.internal.space.Cell;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import dev.waybake.testing.Reference;
import dev.waybake.testing.RouteChecks;
import dev.waybake.testing.Spot;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A field that is read in a pen near its goals does not flood the whole map to learn that the pen is shut. */
final class CutOffCellsTest {
    private static final int SIDE = 400;
    private static final Spot GOAL = new Spot(2, 2);
    private static final Spot PENNED_GOAL = new Spot(10, 40);
    private static final Spot SHUT = new Spot(10, 10);
    private static final Spot WITH_WAY_OUT = new Spot(10, 20);
    private static final Spot WITH_WAY_IN = new Spot(10, 30);

    @ParameterizedTest
    @CsvSource({"false, true", "false, false", "true, true", "true, false"})
    void onlyTheFloodThatIsNeededIsMade(boolean baked, boolean toGoals) {
        GridMap map = pens();
        Reference reference = new Reference(map, Profile.DEFAULT);
        Navigator nav = (baked ? new World(RouteTables.bake(map)) : World.of(map)).navigator();
        GoalList goals = new GoalList(SIDE, SIDE);
        goals.add(Cell.at(PENNED_GOAL.x(), PENNED_GOAL.y()));
        goals.add(Cell.at(GOAL.x(), GOAL.y()));
        DistanceField field = new DistanceField(nav.live());
        field.aim(goals, toGoals, DistanceField.EVERYWHERE);

        for (Spot at : List.of(SHUT, WITH_WAY_OUT, WITH_WAY_IN)) {
            Spot from = toGoals ? at : GOAL;
            RouteChecks.assertCost(
                    reference.distanceToAny(from.x(), from.y(), (toGoals ? GOAL : at)::equals),
                    nav.live().map().rules().toCost(field.distance(Cell.at(at.x(), at.y()))),
                    "at " + at);
        }
        assertEquals(-1, field.known(Cell.at(SIDE - 1, SIDE - 1)));
    }

    private static GridMap pens() {
        GridMap.Builder map = GridMap.builder(SIDE, SIDE).fill(0, 0, SIDE, SIDE, Terrain.GROUND);
        for (Spot pen : List.of(SHUT, WITH_WAY_OUT, WITH_WAY_IN, PENNED_GOAL)) {
            map.fill(pen.x() - 1, pen.y() - 1, 3, 3, Terrain.WALL).set(pen.x(), pen.y(), Terrain.GROUND);
        }
        return map.link(new Link(WITH_WAY_OUT.x(), WITH_WAY_OUT.y(), 200, 100, 1))
                .link(new Link(100, 200, WITH_WAY_IN.x(), WITH_WAY_IN.y(), 1))
                .build();
    }
}
