package dev.waybake.jobs.spark;

import dev.waybake.Navigator;
import dev.waybake.jobs.distances.SharedTables;
import dev.waybake.jobs.input.lists.PointColumns;
import org.apache.spark.sql.api.java.UDF4;
import org.jspecify.annotations.Nullable;

/** The cost from one cell to another, in SQL. Each task has its own copy, but the driver's threads share one. */
final class DistanceFunction
        implements UDF4<@Nullable Object, @Nullable Object, @Nullable Object, @Nullable Object, @Nullable Double> {
    private static final long serialVersionUID = 1;

    private final SharedTables tables;
    private final String profile;
    private transient @Nullable Navigator nav;

    DistanceFunction(SharedTables tables, String profile) {
        this.tables = tables;
        this.profile = profile;
    }

    @Override
    public synchronized @Nullable Double call(
            @Nullable Object x, @Nullable Object y, @Nullable Object goalX, @Nullable Object goalY) {
        if (x == null || y == null || goalX == null || goalY == null) {
            return null;
        }
        if (nav == null) {
            nav = tables.get().navigator(profile);
        }
        double cost = nav.distance(whole(x), whole(y), whole(goalX), whole(goalY));
        return Double.isFinite(cost) ? cost : null;
    }

    private static int whole(Object value) {
        return PointColumns.coordinate(value, '.', "A coordinate");
    }
}
