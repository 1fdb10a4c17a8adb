package dev.waybake.bench.games;

import dev.waybake.bench.plain.Places;
import dev.waybake.bench.plain.PlainGrid;
import dev.waybake.bench.plain.PlainQueries;
import dev.waybake.map.GridMap;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.Arrays;
import java.util.List;

/** Two hundred pawns that haul, graze and raid, while a cell is mined, paved or built on in each tick. */
public final class Colony implements Game {
    private static final Terrain DOOR = new Terrain("door", 2);
    private static final List<Profile> PROFILES = List.of(
            Profile.named("colonist"),
            Profile.named("animal").withWall(DOOR.name()),
            Profile.named("raider").withTerrain(DOOR.name(), 9));
    private static final int HAULER = 0;
    private static final int GRAZER = 1;
    private static final int RAIDER = 2;
    private static final int HAULERS = 120;
    private static final int GRAZERS = 50;
    private static final int RAIDERS = 30;
    private static final int TICKS_A_STEP = 4;
    private static final int TICKS_A_PLAN = 120;
    private static final int TICKS_A_MEAL = 40;
    private static final int ALARM = 8;
    private static final int FLIGHT = 40;

    /** What lies about is dealt from so many lists, so that a pawn does not stay by the thing that it took. */
    private static final int DEALS = 16;

    private final GridMap map;
    private final List<Edit> edits;
    private final PlainGrid[] grids;
    private final PlainGrid grid;
    private final int[] stockpiles;
    private final Things[] items = new Things[DEALS];
    private final Things[] grass = new Things[DEALS];
    private final Pawn[] pawns = new Pawn[HAULERS + GRAZERS + RAIDERS];

    private static final class Pawn {
        final Paths.Walk walk = new Paths.Walk();
        final int role;
        int cell;

        /** Counts its jobs. A hauler fetches in the even ones, and delivers in the odd. */
        int job;

        int plannedAt;
        boolean fleeing;

        Pawn(int role, int cell, int job) {
            this.role = role;
            this.cell = cell;
            this.job = job;
        }
    }

    /** On the top left square of this side of a map. */
    public Colony(GridMap ground, int side, int ticks) {
        GridMap.Builder square = GridMap.builder(side, side);
        List.of(Edit.ROAD, Edit.FLOOR, DOOR).forEach(square::kind);
        for (int cell = 0; cell < side * side; cell++) {
            square.set(cell % side, cell / side, ground.terrainAt(cell % side, cell / side));
        }
        map = square.build();
        edits = Edit.runs(map, ticks, DOOR);
        grids = PROFILES.stream().map(profile -> new PlainGrid(map, profile)).toArray(PlainGrid[]::new);
        grid = grids[0];
        Places places = new Places(new PlainQueries(grid));
        stockpiles = places.some(7);
        Arrays.setAll(items, deal -> new Things(grid, places.some(500)));
        Arrays.setAll(grass, deal -> new Things(grid, places.some(4000)));
        Arrays.setAll(
                pawns, i -> new Pawn(i < HAULERS ? HAULER : i < HAULERS + GRAZERS ? GRAZER : RAIDER, places.any(), i));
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
        return PROFILES;
    }

    @Override
    public void tick(int tick, Paths paths) {
        Edit edit = edits.get(tick);
        paths.set(edit.x(), edit.y(), 1, edit.kind());
        for (PlainGrid each : grids) {
            each.set(edit.x(), edit.y(), edit.kind());
        }
        for (int i = tick % TICKS_A_STEP; i < pawns.length; i += TICKS_A_STEP) {
            act(pawns[i], tick, paths);
        }
    }

    private void act(Pawn pawn, int tick, Paths paths) {
        boolean planned = tick >= TICKS_A_STEP;
        while (!canStand(pawn, pawn.cell)) {
            // It was built on, and is pushed along the row.
            pawn.cell = grid.cell((grid.x(pawn.cell) + 1) % grid.width(), grid.y(pawn.cell));
            planned = false;
        }
        if (pawn.role == GRAZER && !pawn.fleeing && flees(pawn, paths)) {
            return;
        }
        if (planned && pawn.walk.isOver()) {
            if (tick - pawn.plannedAt < TICKS_A_MEAL) {
                return;
            }
            pawn.job++;
        } else if (planned && (pawn.role != RAIDER || tick - pawn.plannedAt < TICKS_A_PLAN)) {
            int next = pawn.walk.next();
            if (canStand(pawn, next)) {
                pawn.cell = next;
                return;
            }
        }
        plan(pawn, paths);
        pawn.plannedAt = tick;
        pawn.fleeing = false;
    }

    private void plan(Pawn pawn, Paths paths) {
        if (pawn.role == RAIDER) {
            paths.chase(RAIDER, pawn.cell, pawns[pawn.job % HAULERS].cell, 1.5, pawn.walk);
        } else if (pawn.role == GRAZER) {
            paths.nearest(GRAZER, pawn.cell, grass[pawn.job % DEALS], pawn.walk);
        } else if (pawn.job % 2 == 0) {
            paths.nearest(HAULER, pawn.cell, items[pawn.job / 2 % DEALS], pawn.walk);
        } else {
            paths.route(HAULER, pawn.cell, stockpiles[pawn.job % stockpiles.length], pawn.walk);
        }
    }

    private boolean flees(Pawn pawn, Paths paths) {
        int x = grid.x(pawn.cell);
        int y = grid.y(pawn.cell);
        for (int i = pawns.length - RAIDERS; i < pawns.length && !pawn.fleeing; i++) {
            int threat = pawns[i].cell;
            if (Math.abs(grid.y(threat) - y) <= ALARM && Math.abs(grid.x(threat) - x) <= ALARM) {
                paths.flee(GRAZER, pawn.cell, FLIGHT, threat, pawn.walk);
                pawn.fleeing = true;
            }
        }
        return pawn.fleeing;
    }

    private boolean canStand(Pawn pawn, int cell) {
        return grids[pawn.role].priceAt(grid.x(cell), grid.y(cell)) > 0;
    }
}
