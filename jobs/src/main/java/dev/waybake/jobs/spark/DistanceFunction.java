package dev.waybake.jobs.spark;

import dev.waybake.Navigator;
import dev.waybake.jobs.distances.SharedTables;
import dev.waybake.jobs.input.lists.GivenCell;
import dev.waybake.jobs.input.lists.PointColumns;
import dev.waybake.jobs.input.lists.WrittenCell;
import dev.waybake.map.Areas;
import java.io.Serializable;
import org.apache.spark.sql.api.java.UDF4;
import org.apache.spark.sql.api.java.UDF6;
import org.jspecify.annotations.Nullable;

/** The cost from one cell to another, in SQL. Each task has its own copy, but the driver's threads share one. */
final class DistanceFunction implements Serializable {
    private static final long serialVersionUID = 1;

    private final SharedTables tables;
    private final String profile;
    private transient @Nullable Navigator nav;

    DistanceFunction(SharedTables tables, String profile) {
        this.tables = tables;
        this.profile = profile;
    }

    UDF4<@Nullable Object, @Nullable Object, @Nullable Object, @Nullable Object, @Nullable Double> ofCells() {
        return (x, y, goalX, goalY) -> cost("", x, y, "", goalX, goalY);
    }

    UDF6<
                    @Nullable Object,
                    @Nullable Object,
                    @Nullable Object,
                    @Nullable Object,
                    @Nullable Object,
                    @Nullable Object,
                    @Nullable Double>
            ofCellsInAreas() {
        return this::cost;
    }

    private synchronized @Nullable Double cost(
            @Nullable Object area,
            @Nullable Object x,
            @Nullable Object y,
            @Nullable Object goalArea,
            @Nullable Object goalX,
            @Nullable Object goalY) {
        if (area == null || x == null || y == null || goalArea == null || goalX == null || goalY == null) {
            return null;
        }
        if (nav == null) {
            nav = tables.get().navigator(profile);
        }
        Areas areas = Areas.of(nav.world().map().info().areas());
        GivenCell from = new WrittenCell(area.toString(), whole(x), whole(y)).among(areas, null);
        GivenCell to = new WrittenCell(goalArea.toString(), whole(goalX), whole(goalY)).among(areas, null);
        double cost = nav.distance(from.x(), from.y(), to.x(), to.y());
        return Double.isFinite(cost) ? cost : null;
    }

    private static int whole(Object value) {
        return PointColumns.coordinate(value, '.', "A coordinate");
    }
}
