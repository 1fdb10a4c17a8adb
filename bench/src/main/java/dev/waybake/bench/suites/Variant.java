package dev.waybake.bench.suites;

import dev.waybake.jobs.verify.Trip;
import dev.waybake.map.CellSide;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.List;
import java.util.SplittableRandom;

/** The kinds of profile, each differing from the default in one way. */
enum Variant {
    DEFAULT(""),
    TERRAIN("terrain"),
    FOUR_MOVES("4 moves"),
    KNIGHT("knight"),
    SIZE_2("size 2"),
    LINKS("20 links"),
    ONE_WAY("one-way"),
    DIAGONAL_1("diagonal 1"),
    PAY_ENTER("pay enter"),
    FENCES("fences"),
    HEXAGONS("hexagons");

    private static final int SMALLEST_PATCH = 8;
    private static final int LARGEST_PATCH = 40;
    private static final int CELLS_A_PATCH = 24 * 24;
    private static final int FENCE_LENGTH = 8;
    private static final int CELLS_A_FENCE = 16 * 16;

    /** Climbing is dearer, and only the way down has diagonals and a jump. */
    private static final List<Move> HILLSIDE = List.of(
            new Move(1, 0, 1),
            new Move(-1, 0, 1),
            new Move(0, 1, 1),
            new Move(0, -1, 1.5),
            new Move(1, 1, 1.5),
            new Move(-1, 1, 1.5),
            new Move(0, 2, 2));

    private final String label;

    Variant(String label) {
        this.label = label;
    }

    String label() {
        return label;
    }

    Profile profile() {
        return switch (this) {
            case FOUR_MOVES -> Profile.DEFAULT.withMoves(Moves.FOUR);
            case KNIGHT -> Profile.DEFAULT.withMoves(Moves.KNIGHT);
            case SIZE_2 -> Profile.DEFAULT.withSize(2);
            case ONE_WAY -> Profile.DEFAULT.withMoves(HILLSIDE);
            case DIAGONAL_1 -> Profile.DEFAULT.withDiagonal(1);
            case PAY_ENTER -> Profile.DEFAULT.withPay(Pay.ENTER);
            default -> Profile.DEFAULT;
        };
    }

    GridMap applyTo(GridMap map) {
        return switch (this) {
            case TERRAIN -> withPatches(map);
            case LINKS -> withLinks(map);
            case FENCES -> withFences(map);
            case HEXAGONS -> map.toBuilder().grid(Grid.ODD_R).build();
            default -> map;
        };
    }

    /** Straight two-way fences at random places. */
    private static GridMap withFences(GridMap map) {
        SplittableRandom random = new SplittableRandom(Picks.SEED);
        GridMap.Builder fenced = map.toBuilder();
        for (int fence = 0; fence < map.width() * map.height() / CELLS_A_FENCE; fence++) {
            int x = random.nextInt(map.width() - FENCE_LENGTH);
            int y = random.nextInt(map.height() - FENCE_LENGTH);
            for (int i = 0; i < FENCE_LENGTH; i++) {
                fenced.fence(fence % 2 == 0 ? new Fence(x + i, y, CellSide.SOUTH) : new Fence(x, y + i, CellSide.EAST));
            }
        }
        return fenced.build();
    }

    private static GridMap withPatches(GridMap map) {
        SplittableRandom random = new SplittableRandom(Picks.SEED);
        GridMap.Builder patched = map.toBuilder();
        for (int patch = 0; patch <= map.width() * map.height() / CELLS_A_PATCH; patch++) {
            int kind = patched.kind(Terrain.ofCost(random.nextInt(1, 6)));
            int left = random.nextInt(map.width());
            int top = random.nextInt(map.height());
            int right = Math.min(map.width(), left + random.nextInt(SMALLEST_PATCH, LARGEST_PATCH + 1));
            int bottom = Math.min(map.height(), top + random.nextInt(SMALLEST_PATCH, LARGEST_PATCH + 1));
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    if (Picks.isOpen(map, x, y)) {
                        patched.set(x, y, kind);
                    }
                }
            }
        }
        return patched.build();
    }

    /** Teleporters of cost 5 between random cells, every second one two-way. */
    private static GridMap withLinks(GridMap map) {
        GridMap.Builder linked = map.toBuilder();
        boolean twoWay = false;
        for (Trip ends : Picks.anywhere(map, 20)) {
            Link link = new Link(ends.x(), ends.y(), ends.goalX(), ends.goalY(), 5);
            linked.link(link);
            if (twoWay) {
                linked.link(link.reversed());
            }
            twoWay = !twoWay;
        }
        return linked.build();
    }
}
