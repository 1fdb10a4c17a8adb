package dev.waybake.jobs.spark;

import dev.waybake.jobs.bake.SerialForm;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Splits the tasks of a stage into what is each one's own and what they have in common, such as the map's links. The
 * common values go into one broadcast, and each executor decodes them once.
 */
final class SharedValues {
    /** By the identity of a broadcast's bytes, and for as long as Spark keeps them. */
    private static final Map<byte[], List<Object>> DECODED = new WeakHashMap<>();

    private static final int SEEN_ONCE = -1;

    private record Reference(int index) implements Serializable {}

    private final List<Object> shared = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indexes = new IdentityHashMap<>();

    /** Starts with one value that every task is known to need. */
    SharedValues(Object first) {
        shared.add(first);
        indexes.put(first, 0);
    }

    /** A record or a collection that an earlier task holds too is left out. */
    byte[] encode(Object task) {
        return SerialForm.encode(task, this::replace);
    }

    /** All that was left out of the tasks. */
    byte[] encodeShared() {
        return SerialForm.encode(shared);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    static <T> T decode(byte[] task, byte[] sharedBytes) {
        List<Object> values;
        synchronized (DECODED) {
            values = DECODED.computeIfAbsent(sharedBytes, SerialForm::decode);
        }
        return SerialForm.decode(task, null, value -> value instanceof Reference to ? values.get(to.index()) : value);
    }

    private Object replace(Object value) {
        Integer index = indexes.get(value);
        if (index == null) {
            if (value instanceof Record || value instanceof Collection) {
                indexes.put(value, SEEN_ONCE);
            }
            return value;
        }
        if (index == SEEN_ONCE) {
            index = shared.size();
            shared.add(value);
            indexes.put(value, index);
        }
        return new Reference(index);
    }
}
