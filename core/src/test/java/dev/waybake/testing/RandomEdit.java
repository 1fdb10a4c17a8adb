package dev.waybake.testing;

import dev.waybake.Edits;
import dev.waybake.map.Fence;
import dev.waybake.map.GridMap;
import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import java.util.List;
import java.util.SplittableRandom;

/** One seeded edit that can be made both to the product and to a {@link Reference}. Rectangles include both corners. */
public record RandomEdit(Kind kind, Spot first, Spot second, double cost, Fence fence) {
    private static final List<Kind> OF_CELLS_AND_STEPS =
            List.of(Kind.BLOCK, Kind.OPEN, Kind.COST, Kind.LINK, Kind.UNLINK);

    public RandomEdit(Kind kind, Spot first, Spot second, double cost) {
        this(kind, first, second, cost, null);
    }

    /** What an edit does. */
    public enum Kind {
        BLOCK,
        OPEN,
        COST,
        LINK,
        UNLINK,
        TAGGED_LINK,
        FENCE,
        UNFENCE
    }

    /** A mix to draw from. Some hold one kind alone, since searches take other paths when nothing gets cheaper. */
    public static List<Kind> mix(SplittableRandom random) {
        return RandomMaps.pick(
                random,
                List.of(
                        List.of(Kind.BLOCK),
                        List.of(Kind.BLOCK, Kind.BLOCK, Kind.OPEN),
                        List.of(Kind.BLOCK, Kind.UNLINK, Kind.UNLINK, Kind.LINK),
                        OF_CELLS_AND_STEPS,
                        OF_CELLS_AND_STEPS));
    }

    /** As {@link #mix}, with fences and tagged links. */
    public static List<Kind> mixWithRules(SplittableRandom random) {
        return RandomMaps.pick(
                random,
                List.of(
                        List.of(Kind.FENCE),
                        List.of(Kind.FENCE, Kind.UNFENCE),
                        List.of(Kind.BLOCK, Kind.FENCE, Kind.TAGGED_LINK),
                        List.of(Kind.values()),
                        List.of(Kind.values())));
    }

    public static RandomEdit of(SplittableRandom random, GridMap map, List<Kind> mix) {
        Kind kind = RandomMaps.pick(random, mix);
        Spot first = RandomMaps.spot(random, map);
        List<Link> links = map.info().links();
        if (kind == Kind.FENCE || kind == Kind.UNFENCE) {
            List<Fence> baked =
                    kind == Kind.UNFENCE && random.nextBoolean() ? map.fences().toList() : List.of();
            return new RandomEdit(
                    kind,
                    first,
                    first,
                    0,
                    baked.isEmpty() ? RandomMaps.fence(random, map, true) : RandomMaps.pick(random, baked));
        }
        if (kind == Kind.LINK || kind == Kind.UNLINK || kind == Kind.TAGGED_LINK) {
            double cost = random.nextInt(3) == 0 ? 0 : random.nextInt(1500) / 100.0;
            if (!links.isEmpty() && random.nextInt(4) == 0) {
                Link link = RandomMaps.pick(random, links);
                return new RandomEdit(
                        kind, new Spot(link.fromX(), link.fromY()), new Spot(link.toX(), link.toY()), cost);
            }
            int reach = kind != Kind.UNLINK && random.nextBoolean() ? 30 : random.nextInt(1, 3);
            Spot second = first.plus(random.nextInt(-reach, reach + 1), random.nextInt(-reach, reach + 1));
            return new RandomEdit(kind, first, within(map.info(), second), cost);
        }
        int longest = RandomMaps.pick(random, List.of(1, 1, 3, 3, 14));
        Spot second = first.plus(random.nextInt(longest), random.nextInt(3) == 0 ? 0 : random.nextInt(longest));
        double cost = kind == Kind.OPEN ? 1 : random.nextInt(30, 600) / 100.0;
        return new RandomEdit(kind, first, within(map.info(), second), cost);
    }

    public void applyTo(Edits edits) {
        int width = second.x() - first.x() + 1;
        int height = second.y() - first.y() + 1;
        switch (kind) {
            case BLOCK -> edits.block(first.x(), first.y(), width, height);
            case OPEN -> edits.open(first.x(), first.y(), width, height);
            case COST -> edits.cost(first.x(), first.y(), width, height, cost);
            case LINK -> edits.link(first.x(), first.y(), second.x(), second.y(), cost);
            case UNLINK -> edits.unlink(first.x(), first.y(), second.x(), second.y());
            case TAGGED_LINK -> edits.link(taggedLink());
            case FENCE -> edits.fence(fence);
            case UNFENCE -> edits.unfence(fence.x(), fence.y(), fence.side());
        }
    }

    private Link taggedLink() {
        return new Link(first.x(), first.y(), second.x(), second.y(), cost, RandomMaps.TAGS.get((int) cost % 2));
    }

    public void applyTo(Reference map) {
        if (kind == Kind.LINK) {
            map.link(first.x(), first.y(), second.x(), second.y(), cost);
        } else if (kind == Kind.UNLINK) {
            map.unlink(first.x(), first.y(), second.x(), second.y());
        } else if (kind == Kind.TAGGED_LINK) {
            map.link(taggedLink());
        } else if (kind == Kind.FENCE) {
            map.fence(fence);
        } else if (kind == Kind.UNFENCE) {
            map.unfence(fence.x(), fence.y(), fence.side());
        } else {
            for (int y = first.y(); y <= second.y(); y++) {
                for (int x = first.x(); x <= second.x(); x++) {
                    if (kind == Kind.BLOCK) {
                        map.block(x, y);
                    } else {
                        map.cost(x, y, cost);
                    }
                }
            }
        }
    }

    private static Spot within(MapInfo map, Spot spot) {
        return new Spot(
                Math.max(map.originX(), Math.min(spot.x(), map.originX() + map.width() - 1)),
                Math.max(map.originY(), Math.min(spot.y(), map.originY() + map.height() - 1)));
    }
}
