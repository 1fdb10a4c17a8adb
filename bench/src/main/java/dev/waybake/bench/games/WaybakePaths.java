package dev.waybake.bench.games;

import dev.waybake.Behaviours;
import dev.waybake.Blockers;
import dev.waybake.Cells;
import dev.waybake.FlowField;
import dev.waybake.Navigator;
import dev.waybake.NextStep;
import dev.waybake.Queries;
import dev.waybake.Route;
import dev.waybake.Status;
import dev.waybake.World;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.Arrays;

/** The library, through its public interface. */
public final class WaybakePaths implements Paths {
    private final World world;
    private final PlainGrid grid;
    private final Navigator[] navs;
    private final Queries[] queries;
    private final Behaviours[] behaviours;
    private final FlowField field;
    private final Route route = new Route();
    private final NextStep step = new NextStep();
    private final Cells cells = new Cells();
    private final Blockers blockers = new Blockers();
    private boolean aimed;

    /** The grid only numbers the cells. */
    public WaybakePaths(World world, PlainGrid grid) {
        this.world = world;
        this.grid = grid;
        navs = world.options().profiles().stream()
                .map(Profile::name)
                .map(world::navigator)
                .toArray(Navigator[]::new);
        queries = Arrays.stream(navs).map(Queries::new).toArray(Queries[]::new);
        behaviours = Arrays.stream(navs).map(Behaviours::new).toArray(Behaviours[]::new);
        field = new FlowField(navs[0]);
    }

    @Override
    public void set(int left, int top, int side, Terrain kind) {
        world.set(left, top, side, side, kind.name());
    }

    @Override
    public double route(int profile, int from, int goal, Walk out) {
        return walk(navs[profile].route(grid.x(from), grid.y(from), grid.x(goal), grid.y(goal), route), out);
    }

    @Override
    public double nearest(int profile, int from, Things goals, Walk out) {
        return walk(queries[profile].routeToNearest(grid.x(from), grid.y(from), goals.list(), route), out);
    }

    @Override
    public double chase(int profile, int from, int target, double range, Walk out) {
        return walk(
                behaviours[profile].chase(grid.x(from), grid.y(from), grid.x(target), grid.y(target), range, route),
                out);
    }

    @Override
    public double flee(int profile, int from, int budget, int threat, Walk out) {
        return walk(behaviours[profile].flee(grid.x(from), grid.y(from), budget, only(threat), route), out);
    }

    @Override
    public double step(int from, int exit, int[] out) {
        if (!aimed) {
            field.goals(only(exit));
            aimed = true;
        }
        field.nextStep(grid.x(from), grid.y(from), step);
        out[0] = grid.cell(step.x(), step.y());
        return step.cost();
    }

    @Override
    public double staysOpen(int[] gates, int exit, int left, int top, int side) {
        blockers.clear().add(left, top, side, side);
        for (int gate : gates) {
            if (navs[0].reachability(grid.x(gate), grid.y(gate), grid.x(exit), grid.y(exit), blockers)
                    != Status.FOUND) {
                return 0;
            }
        }
        return 1;
    }

    private Cells only(int cell) {
        return cells.clear().add(grid.x(cell), grid.y(cell));
    }

    private double walk(Status status, Walk out) {
        out.begin(route.cellCount());
        for (int i = 0; i < route.cellCount(); i++) {
            out.set(i, grid.cell(route.cellX(i), route.cellY(i)));
        }
        return Trips.cost(status, route);
    }
}
