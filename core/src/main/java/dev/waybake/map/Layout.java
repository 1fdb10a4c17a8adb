package dev.waybake.map;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Things that lie in rectangles on named planes, filed so that finding one's neighbours does not read them all. */
final class Layout<T> {
    private static final int BLOCK_SHIFT = 7;

    private final List<Placed<T>> things = new ArrayList<>();
    private final Map<Block, List<Integer>> byBlock = new HashMap<>();

    private record Placed<T>(T thing, @Nullable String plane, Area box) {}

    private record Block(String plane, int column, int row) {}

    /** One with no plane is near nothing. */
    void add(T thing, @Nullable String plane, Area box) {
        for (Block block : blocks(plane, box, 0)) {
            byBlock.computeIfAbsent(block, unused -> new ArrayList<>()).add(things.size());
        }
        things.add(new Placed<>(thing, plane, box));
    }

    /** Those that a rectangle overlaps, in the order in which they came. */
    List<T> meeting(@Nullable String plane, Area box) {
        return thingsAt(near(plane, box, 0));
    }

    /** All in groups, each of which holds those that lie within {@link MapJoiner#GAP} of any of its members. */
    List<List<T>> groups() {
        List<List<T>> groups = new ArrayList<>();
        BitSet grouped = new BitSet();
        for (int first = 0; first < things.size(); first = grouped.nextClearBit(first)) {
            List<Integer> group = new ArrayList<>(List.of(first));
            grouped.set(first);
            for (int i = 0; i < group.size(); i++) {
                Placed<T> member = things.get(group.get(i));
                for (int other : near(member.plane(), member.box(), MapJoiner.GAP)) {
                    if (!grouped.get(other)) {
                        grouped.set(other);
                        group.add(other);
                    }
                }
            }
            groups.add(thingsAt(group));
        }
        return groups;
    }

    private List<T> thingsAt(List<Integer> places) {
        return places.stream().map(place -> things.get(place).thing()).collect(Collectors.toList());
    }

    private List<Integer> near(@Nullable String plane, Area box, int cells) {
        TreeSet<Integer> found = new TreeSet<>();
        for (Block block : blocks(plane, box, cells)) {
            for (int other : byBlock.getOrDefault(block, List.of())) {
                if (box.isWithin(cells, things.get(other).box())) {
                    found.add(other);
                }
            }
        }
        return new ArrayList<>(found);
    }

    private static List<Block> blocks(@Nullable String plane, Area box, int margin) {
        List<Block> blocks = new ArrayList<>();
        int lastColumn = box.left() + box.width() - 1 + margin >> BLOCK_SHIFT;
        int lastRow = box.top() + box.height() - 1 + margin >> BLOCK_SHIFT;
        for (int row = box.top() - margin >> BLOCK_SHIFT; plane != null && row <= lastRow; row++) {
            for (int column = box.left() - margin >> BLOCK_SHIFT; column <= lastColumn; column++) {
                blocks.add(new Block(plane, column, row));
            }
        }
        return blocks;
    }
}
