package dev.waybake.bench.games;

import dev.waybake.bench.plain.PlainBehaviours;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.Arrays;
import java.util.List;

/** A game's own searches, with a grid for each profile and a flood that starts again after each edit. */
public final class PlainPaths implements Paths {
    private final PlainGrid[] grids;
    private final PlainQueries[] queries;
    private final PlainBehaviours[] behaviours;
    private final PlainGrid grid;
    private final PlainQueries field;
    private boolean stale = true;

    public PlainPaths(GridMap map, List<Profile> profiles) {
        grids = profiles.stream().map(profile -> new PlainGrid(map, profile)).toArray(PlainGrid[]::new);
        queries = Arrays.stream(grids).map(PlainQueries::new).toArray(PlainQueries[]::new);
        behaviours = Arrays.stream(queries).map(PlainBehaviours::new).toArray(PlainBehaviours[]::new);
        grid = grids[0];
        field = new PlainQueries(grid);
    }

    @Override
    public void set(int left, int top, int side, Terrain kind) {
        for (PlainGrid each : grids) {
            for (int i = 0; i < side * side; i++) {
                each.set(left + i % side, top + i / side, kind);
            }
        }
        stale = true;
    }

    @Override
    public double route(int profile, int from, int goal, Walk out) {
        return walk(profile, queries[profile].route(grid.x(from), grid.y(from), grid.x(goal), grid.y(goal)), out);
    }

    @Override
    public double nearest(int profile, int from, Things goals, Walk out) {
        return walk(profile, queries[profile].nearest(grid.x(from), grid.y(from), goals.cells()), out);
    }

    @Override
    public double chase(int profile, int from, int target, double range, Walk out) {
        return walk(
                profile,
                queries[profile].within(grid.x(from), grid.y(from), grid.x(target), grid.y(target), range, false),
                out);
    }

    @Override
    public double flee(int profile, int from, int budget, int threat, Walk out) {
        return walk(
                profile,
                behaviours[profile].flee(grid.x(from), grid.y(from), budget, grid.x(threat), grid.y(threat)),
                out);
    }

    @Override
    public double step(int from, int exit, int[] out) {
        if (stale) {
            field.field(exit);
            stale = false;
        }
        double cost = field.fieldCost(from);
        out[0] = Double.isFinite(cost) ? field.fieldStep(from) : from;
        return cost;
    }

    @Override
    public double staysOpen(int[] gates, int exit, int left, int top, int side) {
        for (int i = 0; i < side * side; i++) {
            queries[0].block(grid.cell(left + i % side, top + i / side));
        }
        boolean open = queries[0].reaches(gates, exit);
        queries[0].unblock();
        return open ? 1 : 0;
    }

    private double walk(int profile, double cost, Walk out) {
        out.begin(queries[profile].length());
        for (int i = 0; i < queries[profile].length(); i++) {
            out.set(i, queries[profile].cellAt(i));
        }
        return cost;
    }
}
