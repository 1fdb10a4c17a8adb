package dev.waybake.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.waybake.RouteTables;
import dev.waybake.map.BadInputException;
import dev.waybake.map.BakeOptions;
import dev.waybake.map.CellSide;
import dev.waybake.map.Corners;
import dev.waybake.map.Fence;
import dev.waybake.map.Grid;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.Move;
import dev.waybake.map.Moves;
import dev.waybake.map.Pay;
import dev.waybake.map.Profile;
import dev.waybake.map.Terrain;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded maps, profiles, links and bake options of every kind. */
public final class RandomMaps {
    private static final List<Terrain> PATCHES = List.of(
            new Terrain("road", 0.5),
            new Terrain("grass", 1.37),
            new Terrain("mud", 3),
            new Terrain("swamp", 9.99),
            Terrain.wall("water"));

    /** The tags that links may have. */
    public static final List<String> TAGS = List.of("ferry", "iron key");

    private RandomMaps() {}

    /** As {@link #map}, but a quarter have hexagons, most have fences, and links may have tags. */
    public static GridMap mapWithRules(SplittableRandom random, int maxSide) {
        GridMap plain = map(random, maxSide);
        GridMap.Builder map = plain.toBuilder().clearLinks();
        for (Link link : plain.info().links()) {
            map.link(tagged(random, link));
            if (random.nextInt(3) == 0) {
                map.link(tagged(
                        random,
                        new Link(
                                link.fromX(),
                                link.fromY(),
                                link.toX(),
                                link.toY(),
                                random.nextBoolean() ? link.cost() : random.nextInt(9))));
            }
        }
        map.grid(random.nextInt(4) == 0 ? Grid.values()[random.nextInt(1, 5)] : Grid.SQUARE);
        return random.nextInt(4) == 0 ? map.build() : withFences(random, map.build(), random.nextBoolean());
    }

    /** A copy with single fences and lines of them, some clear and, if wanted, some one-way. */
    public static GridMap withFences(SplittableRandom random, GridMap map, boolean oneWay) {
        GridMap.Builder copy = map.toBuilder();
        for (int lines = 1 + random.nextInt(2 + map.width() * map.height() / pick(random, List.of(6, 30, 200)));
                lines > 0;
                lines--) {
            Fence fence = fence(random, map, oneWay);
            boolean down = fence.side() == CellSide.EAST || fence.side() == CellSide.WEST;
            for (int i = random.nextBoolean() ? 0 : random.nextInt(9); i >= 0; i--) {
                int x = fence.x() + (down ? 0 : i);
                int y = fence.y() + (down ? i : 0);
                if (map.info().contains(x, y)) {
                    copy.fence(new Fence(x, y, fence.side(), fence.oneWay(), fence.clear()));
                }
            }
        }
        return copy.build();
    }

    /** A fence on any side of any cell. */
    public static Fence fence(SplittableRandom random, GridMap map, boolean mayBeOneWay) {
        Spot spot = spot(random, map);
        return new Fence(
                spot.x(),
                spot.y(),
                pick(random, map.info().grid().sides()),
                mayBeOneWay && random.nextInt(3) == 0,
                random.nextInt(4) == 0);
    }

    /** A copy that has one of the {@link #TAGS} half the time. */
    public static Link tagged(SplittableRandom random, Link link) {
        return random.nextBoolean()
                ? link
                : new Link(link.fromX(), link.fromY(), link.toX(), link.toY(), link.cost(), pick(random, TAGS));
    }

    /** As {@link #profile}, for any grid, and perhaps with another diagonal, paying on entry or denied a tag. */
    public static Profile profileWithRules(SplittableRandom random, GridMap map) {
        Profile profile = profile(random, map);
        if (map.info().grid().isHexagonal()) {
            profile = profile.withMoves(Moves.EIGHT).withCorners(Corners.NEVER).withSize(1);
        } else if (profile.moves() == Moves.EIGHT && random.nextBoolean()) {
            profile = profile.withDiagonal(pick(random, List.of(1.0, 1.0, 1.0, 1.4, 1.5, 1.337, 2.0)));
        }
        profile = random.nextInt(3) == 0 ? profile.withPay(Pay.ENTER) : profile;
        return random.nextInt(3) == 0 ? profile.withDenied(pick(random, TAGS)) : profile;
    }

    /** Any map with sides up to this long: half have terrain, a third have links and a quarter have an origin. */
    public static GridMap map(SplittableRandom random, int maxSide) {
        GridMap map = walls(random, side(random, maxSide), side(random, maxSide));
        if (random.nextBoolean()) {
            map = withTerrain(random, map);
        }
        if (random.nextInt(4) == 0) {
            map = map.toBuilder()
                    .origin(random.nextInt(-70, 70), random.nextInt(-70, 70))
                    .build();
        }
        return random.nextInt(3) == 0 ? withLinks(random, map, random.nextInt(1, 7)) : map;
    }

    /** Ground of cost 1 with rooms, blobs or noise. */
    public static GridMap walls(SplittableRandom random, int width, int height) {
        GridMap.Builder map = GridMap.builder(width, height).fill(0, 0, width, height, Terrain.GROUND);
        int style = random.nextInt(3);
        if (style == 0) {
            for (int blobs = random.nextInt(2 + width * height / 50); blobs > 0; blobs--) {
                blob(random, map, width, height, Terrain.WALL);
            }
            return map.build();
        }
        int room = random.nextInt(4, 13);
        double density = style == 1 ? random.nextDouble(0.35) : random.nextDouble(0.55, 0.95);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if ((style == 1 || x % room == room - 1 || y % room == room - 1) && random.nextDouble() < density) {
                    map.set(x, y, Terrain.WALL);
                }
            }
        }
        return map.build();
    }

    /** A copy with patches of road, grass, mud, swamp and water, some at fractional costs. */
    public static GridMap withTerrain(SplittableRandom random, GridMap map) {
        GridMap.Builder copy = map.toBuilder();
        for (int patches = 1 + random.nextInt(2 + map.width() * map.height() / 60); patches > 0; patches--) {
            blob(random, copy, map.width(), map.height(), pick(random, PATCHES));
        }
        return copy.build();
    }

    /** A copy with more links. */
    public static GridMap withLinks(SplittableRandom random, GridMap map, int count) {
        GridMap.Builder copy = map.toBuilder();
        links(random, map, count).forEach(copy::link);
        return copy.build();
    }

    /** One-way and two-way links, free ones included, whose ends may be walls. */
    public static List<Link> links(SplittableRandom random, GridMap map, int count) {
        List<Link> links = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Spot from = spot(random, map);
            Spot to = spot(random, map);
            double cost = random.nextInt(3) == 0 ? 0 : random.nextInt(2000) / 100.0;
            Link link = new Link(from.x(), from.y(), to.x(), to.y(), cost);
            links.add(link);
            if (random.nextBoolean()) {
                links.add(link.reversed());
            }
        }
        return links;
    }

    /** Any profile that fits the map, named {@code default}; one in five has the default rules. */
    public static Profile profile(SplittableRandom random, GridMap map) {
        Profile profile = Profile.DEFAULT;
        if (random.nextInt(5) == 0) {
            return profile;
        }
        profile = switch (random.nextInt(6)) {
            case 0 -> profile.withMoves(Moves.FOUR);
            case 1 -> profile.withMoves(Moves.KNIGHT);
            case 2 -> profile.withMoves(jumps(random));
            case 3 -> profile.withCorners(pick(random, List.of(Corners.ONE, Corners.ALWAYS)));
            default -> profile;
        };
        if (random.nextInt(3) == 0) {
            profile = profile.withSize(random.nextInt(2, 4));
        }
        if ((map.width() + map.height()) % 5 == 0) {
            profile = profile.withBesideWalls(0.25 * (1 + map.width() % 7));
        }
        for (Terrain kind : map.info().terrain()) {
            if (!kind.equals(Terrain.WALL) && random.nextInt(6) == 0) {
                profile = !kind.equals(Terrain.GROUND) && random.nextBoolean()
                        ? profile.withWall(kind.name())
                        : profile.withTerrain(kind.name(), random.nextInt(20, 500) / 100.0);
            }
        }
        return random.nextInt(6) == 0 ? profile.withLinks(links(random, map, random.nextInt(1, 4))) : profile;
    }

    /** Options for these profiles, mostly with sectors and regions so small that a small map has many. */
    public static BakeOptions options(SplittableRandom random, Profile... profiles) {
        return BakeOptions.of(profiles)
                .withSector(pick(random, List.of(0, 4, 5, 8, 8, 16, 32)))
                .withRegion(pick(random, List.of(16, 16, 32, 256)));
    }

    /** Any cell of the map, wall or not. */
    public static Spot spot(SplittableRandom random, GridMap map) {
        return new Spot(
                map.info().originX() + random.nextInt(map.width()),
                map.info().originY() + random.nextInt(map.height()));
    }

    /** Mostly a cell where the body can stand; now and then a wall, or a cell just off the map. */
    public static Spot end(SplittableRandom random, Reference map) {
        int margin = random.nextInt(25) == 0 ? 1 : 0;
        for (int tries = 30; ; tries--) {
            int x = map.info().originX() + random.nextInt(-margin, map.info().width() + margin);
            int y = map.info().originY() + random.nextInt(-margin, map.info().height() + margin);
            if (margin > 0 || tries == 0 || map.canStand(x, y)) {
                return new Spot(x, y);
            }
        }
    }

    public static <T> T pick(SplittableRandom random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static int side(SplittableRandom random, int maxSide) {
        return random.nextInt(random.nextInt(10) == 0 ? 1 : (maxSide + 2) / 3, maxSide + 1);
    }

    private static List<Move> jumps(SplittableRandom random) {
        List<Move> jumps = new ArrayList<>();
        boolean twoWay = random.nextBoolean();
        if (random.nextInt(4) > 0) {
            jumps.addAll(List.of(new Move(1, 0, 1), new Move(0, 1, 1), new Move(-1, 0, 1), new Move(0, -1, 1)));
        }
        for (int more = random.nextInt(1, 6); more > 0; more--) {
            int dx = random.nextInt(-3, 4);
            int dy = dx == 0 ? pick(random, List.of(-2, 2, 3)) : random.nextInt(-3, 4);
            double length = random.nextInt(50, 500) / 100.0;
            jumps.add(new Move(dx, dy, length));
            if (twoWay) {
                jumps.add(new Move(-dx, -dy, length));
            }
        }
        return jumps;
    }

    private static void blob(SplittableRandom random, GridMap.Builder map, int width, int height, Terrain kind) {
        int left = random.nextInt(width);
        int top = random.nextInt(height);
        int across = random.nextInt(1, 9);
        int down = random.nextInt(1, 9);
        boolean round = random.nextBoolean();
        for (int j = 0; j < Math.min(down, height - top); j++) {
            for (int i = 0; i < Math.min(across, width - left); i++) {
                if (!round || Math.hypot((i + 0.5) / across - 0.5, (j + 0.5) / down - 0.5) <= 0.5) {
                    map.set(left + i, top + j, kind);
                }
            }
        }
    }

    /** The bytes that a bake asks for when it is given too few. */
    public static long leastMemory(GridMap map, BakeOptions options) {
        String refusal = assertThrows(BadInputException.class, () -> RouteTables.bake(map, options.withMemory(1)))
                .getMessage();
        String[] size = refusal.replaceFirst(".* at least ", "").split(" ");
        return (long) (Double.parseDouble(size[0]) * Math.pow(1024, "BKM".indexOf(size[1].charAt(0))));
    }
}
