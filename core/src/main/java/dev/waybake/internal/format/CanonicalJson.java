package dev.waybake.internal.format;

import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;

/** JSON as RFC 8785 writes it, for values whose numbers are whole. Any language can so arrive at the same hash. */
final class CanonicalJson {
    private static final String ESCAPED = "\"\\\b\t\n\f\r";
    private static final String ESCAPES = "\"\\btnfr";

    private final StringBuilder text = new StringBuilder();

    private CanonicalJson() {}

    static String of(Object value) {
        CanonicalJson json = new CanonicalJson();
        json.add(value);
        return json.text.toString();
    }

    private void add(Object value) {
        if (value instanceof Map<?, ?> object) {
            text.append('{');
            addAll(new TreeMap<Object, Object>(object).entrySet());
            text.append('}');
        } else if (value instanceof Map.Entry<?, ?> member) {
            add(member.getKey());
            text.append(':');
            add(member.getValue());
        } else if (value instanceof Collection<?> array) {
            text.append('[');
            addAll(array);
            text.append(']');
        } else if (value instanceof String string) {
            addString(string);
        } else {
            text.append(value);
        }
    }

    private void addAll(Collection<?> items) {
        String comma = "";
        for (Object item : items) {
            text.append(comma);
            add(item);
            comma = ",";
        }
    }

    private void addString(String string) {
        text.append('"');
        for (int i = 0; i < string.length(); i++) {
            char next = string.charAt(i);
            int escape = ESCAPED.indexOf(next);
            if (escape >= 0) {
                text.append('\\').append(ESCAPES.charAt(escape));
            } else if (next < ' ') {
                text.append(String.format("\\u%04x", (int) next));
            } else {
                text.append(next);
            }
        }
        text.append('"');
    }
}
