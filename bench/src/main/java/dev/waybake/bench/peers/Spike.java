package dev.waybake.bench.peers;

import dev.waybake.bench.games.Edit;
import dev.waybake.bench.measure.Trips;
import dev.waybake.bench.plain.PlainGrid;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import javax.tools.ToolProvider;

/**
 * The one-file proof of live sectors, a class {@code Live}, compiled and loaded here to get the same trips and edits.
 */
public final class Spike {
    private static final int NO_ROUTE = 1 << 29;

    private final Class<?> type;
    private final List<String> rows;
    private final Object live;
    private final int stride;
    private final Method route;
    private final Method set;
    private final Method catchUp;

    /** Builds it for a drawn map. The folder takes its classes. */
    public Spike(File source, Path folder, List<String> rows) throws IOException {
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-d", folder.toString(), source.toString())
                != 0) {
            throw new IOException(source + " does not compile");
        }
        this.rows = rows;
        try {
            // The loader stays open, since the class loads its inner ones as it goes.
            type = new URLClassLoader(new URL[] {folder.toUri().toURL()}).loadClass("Live");
            route = open(type.getDeclaredMethod("route", int.class, int.class));
            set = open(type.getDeclaredMethod("set", int.class, int.class));
            catchUp = open(type.getDeclaredMethod("catchUp"));
            live = build(type, rows);
            stride = open(type.getDeclaredField("w")).getInt(live);
        } catch (ReflectiveOperationException e) {
            throw new IOException(source + " is not the proof of live sectors", e);
        }
    }

    /** Builds another of the unedited map. */
    public Object buildAgain() {
        return build(type, rows);
    }

    /** The query that finds every cell of a trip's route and answers with its cost. */
    public IntToDoubleFunction routes(Trips trips) {
        return i -> {
            int cost = (int) call(route, cell(trips.x(i), trips.y(i)), cell(trips.goalX(i), trips.goalY(i)));
            return cost == NO_ROUTE ? Double.POSITIVE_INFINITY : (double) cost / PlainGrid.STRAIGHT;
        };
    }

    /** Makes an edit and repairs the sectors. */
    public void apply(Edit edit) {
        call(
                set,
                cell(edit.x(), edit.y()),
                edit.kind().isWall() ? 0 : (int) edit.kind().cost());
        call(catchUp);
    }

    private int cell(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    private Object call(Method method, Object... arguments) {
        try {
            return method.invoke(live, arguments);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static Object build(Class<?> type, List<String> rows) {
        try {
            return open(type.getDeclaredConstructor(List.class)).newInstance(rows);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static <T extends AccessibleObject> T open(T member) {
        member.setAccessible(true);
        return member;
    }
}
