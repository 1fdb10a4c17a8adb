package dev.waybake.bench.games;

import dev.waybake.bench.plain.Places;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Two thousand units that cross an open square from four gates to one exit. The player puts down towers, in turn at random
 * and in lines that make a maze; each is refused if it would cut a gate off.
 */
public final class TowerDefence implements Game {
    private static final int UNITS = 2000;
    private static final int GATES = 4;
    private static final int TOWER = 2;
    private static final int TICKS_A_STEP = 4;
    private static final int TICKS_A_TOWER = 10;

    /** The columns beside the gates and the exit that stay clear, and half of those from one line to the next. */
    private static final int MARGIN = 8;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int side;
    private final GridMap map;
    private final PlainGrid grid;
    private final int[] gates = new int[GATES];
    private final int exit;
    private final int[] units;
    private final int[] next = new int[1];

    public TowerDefence(int side) {
        this.side = side;
        map = GridMap.builder(side, side).fill(0, 0, side, side, Terrain.GROUND).build();
        grid = new PlainGrid(map, Profile.DEFAULT);
        Arrays.setAll(gates, i -> grid.cell(0, (2 * i + 1) * side / (2 * GATES)));
        exit = grid.cell(side - 1, side / 2);
        units = new Places(new PlainQueries(grid)).some(UNITS);
    }

    @Override
    public GridMap map() {
        return map;
    }

    @Override
    public PlainGrid grid() {
        return grid;
    }

    @Override
    public List<Profile> profiles() {
        return List.of(Profile.DEFAULT);
    }

    @Override
    public void tick(int tick, Paths paths) {
        if (tick % TICKS_A_TOWER == 0) {
            build(tick / TICKS_A_TOWER, paths);
        }
        for (int i = tick % TICKS_A_STEP; i < UNITS; i += TICKS_A_STEP) {
            double cost = paths.step(units[i], exit, next);
            // One that has arrived, or is walled in, comes on again.
            units[i] = cost > 0 && Double.isFinite(cost) ? next[0] : gates[i / TICKS_A_STEP % GATES];
        }
    }

    private void build(int number, Paths paths) {
        int inLine = side / TOWER;
        int line = number / 2 / inLine;
        int along = number / 2 % inLine;
        int room = side - 2 * MARGIN;
        int left = MARGIN + (number % 2 == 0 ? 2 * MARGIN * line % room : random.nextInt(room / TOWER) * TOWER);
        int top = TOWER * (number % 2 == 0 ? (line % 2 == 0 ? along : inLine - 1 - along) : random.nextInt(inLine));
        if (paths.staysOpen(gates, exit, left, top, TOWER) > 0) {
            paths.set(left, top, TOWER, Terrain.WALL);
        }
    }
}
