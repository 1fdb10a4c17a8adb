package dev.waybake.jobs.input.config;

import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tree.Node;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A mapping in the config whose keys are all known. */
final class Section {
    private final Node node;
    private final Map<String, Node> values = new HashMap<>();

    /** Refuses any key but these, in whatever spelling. */
    Section(Node node, String... keys) {
        this.node = node;
        String valid = String.join(", ", keys);
        List<String> known = Arrays.stream(keys).map(Words::key).toList();
        for (Node entry : entries(node, "the keys " + valid)) {
            if (!known.contains(Words.key(entry.key()))) {
                throw entry.refuse("unknown key " + Words.quote(entry.key()) + "; the valid keys here are " + valid);
            }
            if (values.put(Words.key(entry.key()), entry) != null) {
                throw entry.refuse("'" + entry.key() + "' is given twice; keep one");
            }
        }
    }

    /** The entries of a mapping whose keys are the user's own. */
    static List<Node> entries(Node node, String expected) {
        if (node.isText() || (node.isList() && node.isPresent())) {
            throw node.refuse("'" + node.key() + "' must hold lines of 'key: value', with " + expected);
        }
        for (Node entry : node.children()) {
            if (!entry.isPresent() && entry.key().matches("\\d+")) {
                throw entry.refuse("'" + entry.key() + "' has no value; if it follows a decimal comma, write a point");
            }
        }
        return node.children();
    }

    Node get(String key) {
        return values.getOrDefault(Words.key(key), node.get(key));
    }
}
