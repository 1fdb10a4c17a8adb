package dev.waybake.jobs.bake;

import dev.waybake.internal.format.Hashes;
import java.lang.ref.WeakReference;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A hash of a value that is made of records, lists, enums, strings and numbers. It is the same in every process. */
final class Fingerprint {
    private record Known(WeakReference<List<?>> list, String hash) {}

    private static final int DIGITS = 32;
    private static final int LONG_LIST = 100;
    private static final int MOST_KNOWN = 64;

    /** The last long lists that were met, the newest first. */
    private static final Deque<Known> KNOWN = new ConcurrentLinkedDeque<>();

    private static final ClassValue<List<Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected List<Method> computeValue(Class<?> type) {
            Method[] accessors = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getAccessor)
                    .toArray(Method[]::new);
            AccessibleObject.setAccessible(accessors, true);
            return List.of(accessors);
        }
    };

    private Fingerprint() {}

    static String of(Object value) {
        StringBuilder text = new StringBuilder();
        append(value, text);
        return Hashes.of(text.toString()).substring(0, DIGITS);
    }

    private static void append(@Nullable Object value, StringBuilder text) {
        if (value == null) {
            text.append('-');
        } else if (value instanceof Record record) {
            text.append(record.getClass().getName());
            append(components(record), text);
        } else if (value instanceof List<?> list) {
            text.append('[');
            if (list.size() > LONG_LIST) {
                text.append('#').append(hashOf(list));
            } else {
                list.forEach(item -> append(item, text));
            }
            text.append(']');
        } else if (value instanceof Map<?, ?> map && map.isEmpty()) {
            text.append("{}");
        } else if (value instanceof Enum<?> constant) {
            append(constant.name(), text);
        } else if (value instanceof Double number) {
            // JVMs print doubles differently.
            append(Double.doubleToLongBits(number), text);
        } else if (value instanceof String || value instanceof Number || value instanceof Boolean) {
            String plain = String.valueOf(value);
            text.append(plain.length()).append(':').append(plain);
        } else {
            throw new IllegalArgumentException("A step cannot hold a " + value.getClass());
        }
    }

    /** The lists in a step never change, and one such as a world's links is in thousands of steps. */
    private static String hashOf(List<?> list) {
        for (Known known : KNOWN) {
            if (known.list().get() == list) {
                return known.hash();
            }
        }
        StringBuilder text = new StringBuilder();
        list.forEach(item -> append(item, text));
        Known known = new Known(new WeakReference<>(list), Hashes.of(text.toString()));
        KNOWN.addFirst(known);
        if (KNOWN.size() > MOST_KNOWN) {
            KNOWN.pollLast();
        }
        return known.hash();
    }

    private static List<Object> components(Record record) {
        return ACCESSORS.get(record.getClass()).stream()
                .map(accessor -> invoke(accessor, record))
                .toList();
    }

    private static Object invoke(Method accessor, Record record) {
        try {
            return accessor.invoke(record);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
