package dev.waybake.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Packs rectangles into a near square, in rows from the tallest down. */
final class Shelves {
    private Shelves() {}

    /** As {@link MapJoiner#pack}. */
    static List<Area> pack(List<Area> areas) {
        // The odd cell is for keeping each one's parity.
        int margin = MapJoiner.GAP + 1;
        double cells = areas.stream()
                .mapToDouble(area -> (double) (area.width() + margin) * (area.height() + margin))
                .sum();
        int widest = areas.stream().mapToInt(Area::width).max().orElse(0) + 1;
        double shelfWidth = Math.min(MapInfo.MAX_SIDE, Math.max(widest, Math.sqrt(cells)));
        List<Integer> order = IntStream.range(0, areas.size()).boxed().collect(Collectors.toList());
        order.sort(Comparator.comparingInt(index -> -areas.get(index).height()));
        List<Area> placed = new ArrayList<>(areas);
        int freeX = 0;
        int shelfTop = 0;
        int nextShelf = 0;
        for (int index : order) {
            Area area = areas.get(index);
            if (freeX > 0 && freeX + 1 + area.width() > shelfWidth) {
                freeX = 0;
                shelfTop = nextShelf;
            }
            int left = freeX + ((freeX ^ area.originX()) & 1);
            int top = shelfTop + ((shelfTop ^ area.originY()) & 1);
            MapInfo.checkSize(left + area.width(), top + area.height());
            placed.set(index, area.at(left, top));
            freeX = left + area.width() + MapJoiner.GAP;
            nextShelf = Math.max(nextShelf, top + area.height() + MapJoiner.GAP);
        }
        return placed;
    }
}
