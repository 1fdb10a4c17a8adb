package dev.waybake.jobs.spark;

import dev.waybake.internal.pipeline.MapPieces;
import dev.waybake.map.Area;
import dev.waybake.map.Areas;
import dev.waybake.map.BadInputException;
import dev.waybake.map.Fence;
import dev.waybake.map.MapInfo;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** A partition's rows as blocks of {@link CellBand#entry entries}, each block with the number of its band. */
final class CellBlocks implements Iterator<Tuple2<Integer, long[]>>, CellRows.Visitor {
    private static final int ENTRIES_AT_ONCE = 1 << 16;

    private final Iterator<Row> rows;
    private final CellRows format;
    private final MapInfo info;
    private final Map<Integer, Integer> kindByCost = new HashMap<>();
    private final TreeMap<Integer, LongStream.Builder> pending = new TreeMap<>();
    private @Nullable Area area;
    private int entries;

    CellBlocks(Iterator<Row> rows, CellRows format, MapInfo info) {
        this.rows = rows;
        this.format = format;
        this.info = info;
        // New terrain comes last, and may cost what one of the table's own kinds does.
        for (int kind = 0; kind < info.terrain().size(); kind++) {
            kindByCost.putIfAbsent(info.terrain().get(kind).hundredths(), kind);
        }
    }

    @Override
    public boolean hasNext() {
        if (pending.isEmpty()) {
            entries = 0;
            while (entries < ENTRIES_AT_ONCE && rows.hasNext()) {
                format.visit(rows.next(), this);
            }
        }
        return !pending.isEmpty();
    }

    @Override
    public Tuple2<Integer, long[]> next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        Map.Entry<Integer, LongStream.Builder> band = pending.pollFirstEntry();
        return new Tuple2<>(band.getKey(), band.getValue().build().toArray());
    }

    @Override
    public void area(String name) {
        if (area == null || !area.name().equals(name)) {
            area = Areas.of(info.areas()).find(name);
            requireUnchanged(area != null);
        }
    }

    @Override
    public void cell(int x, int y, int hundredths, boolean rounded) {
        int kind = kindByCost.getOrDefault(hundredths, -1);
        requireUnchanged(kind >= 0);
        add(worldX(x), worldY(y), kind);
    }

    @Override
    public void fence(Fence fence) {
        new Fence(worldX(fence.x()), worldY(fence.y()), fence.side(), fence.oneWay(), fence.clear())
                .mark(info, (x, y, bits) -> add(x, y, CellBand.FENCES | bits));
    }

    private int worldX(int x) {
        return area == null ? x : area.worldX(x);
    }

    private int worldY(int y) {
        return area == null ? y : area.worldY(y);
    }

    private void add(int x, int y, int value) {
        requireUnchanged(info.contains(x, y));
        int row = y - info.originY();
        pending.computeIfAbsent(row / MapPieces.BAND_ROWS, band -> LongStream.builder())
                .add(CellBand.entry(x - info.originX(), row % MapPieces.BAND_ROWS, value));
        entries++;
    }

    private void requireUnchanged(boolean asSurveyed) {
        if (!asSurveyed) {
            throw new BadInputException(
                    format.place() + " changed between two readings; cache it, or write it out first");
        }
    }
}
