package dev.waybake.live;

import dev.waybake.map.Link;
import dev.waybake.map.MapInfo;
import dev.waybake.map.Profile;
import dev.waybake.rules.Cell;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A profile's unedited links by either end, keeping the cheapest between each pair of cells. It is immutable. */
final class LinkIndex {
    /** The cells that are an end of a link. */
    final CellSet ends = new CellSet();

    private final long[] forward;
    private final long[] backward;
    private final Link[] links;

    LinkIndex(MapInfo map, Profile profile) {
        Map<Long, Link> cheapest = new TreeMap<>();
        for (List<Link> list : List.of(map.links(), profile.links())) {
            for (Link link : list) {
                cheapest.merge(pairOf(link, map), link, StepEdit::cheaper);
            }
        }
        forward = cheapest.keySet().stream().mapToLong(Long::longValue).toArray();
        backward = Arrays.stream(forward).map(LinkIndex::turned).sorted().toArray();
        links = cheapest.values().toArray(new Link[0]);
        for (long pair : forward) {
            ends.add(StepEdit.first(pair));
            ends.add(StepEdit.second(pair));
        }
    }

    static long pairOf(Link link, MapInfo map) {
        return StepEdit.pair(
                Cell.at(link.fromX() - map.originX(), link.fromY() - map.originY()),
                Cell.at(link.toX() - map.originX(), link.toY() - map.originY()));
    }

    @Nullable
    Link between(int from, int to) {
        int at = Arrays.binarySearch(forward, StepEdit.pair(from, to));
        return at < 0 ? null : links[at];
    }

    /** The pairs of ends, in order; turned round if they are wanted by the cell that they enter. */
    long[] pairs(boolean entering) {
        return entering ? backward : forward;
    }

    /** Where the pairs that begin with this cell start. */
    static int firstAt(long[] pairs, int cell) {
        int at = Arrays.binarySearch(pairs, StepEdit.pair(cell, 0));
        return at < 0 ? ~at : at;
    }

    /** The link of one of the pairs that are not turned round. */
    Link link(int index) {
        return links[index];
    }

    /** Whether every link has a way back at the same cost. */
    boolean isSymmetric() {
        for (int i = 0; i < forward.length; i++) {
            if (hundredths(between(StepEdit.second(forward[i]), StepEdit.first(forward[i]))) != links[i].hundredths()) {
                return false;
            }
        }
        return true;
    }

    /** A link's cost; no link is dearer than any. */
    static int hundredths(@Nullable Link link) {
        return link == null ? Integer.MAX_VALUE : link.hundredths();
    }

    private static long turned(long pair) {
        return StepEdit.pair(StepEdit.second(pair), StepEdit.first(pair));
    }
}
