package dev.waybake.jobs.input.tree;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value in a document, which knows its key and line. Keys match in any letter case, and a key that is absent gives
 * an empty node, so that only the reading of a value can fail.
 */
public final class Node {
    private final InputFile file;
    private final int line;
    private final String key;
    private List<Node> children = List.of();
    private @Nullable String text;
    private @Nullable CellData cells;
    private boolean list;

    /** An empty node; the key of a list's item is the list's own. */
    public Node(InputFile file, int line, String key) {
        this.file = file;
        this.line = line;
        this.key = key;
    }

    /** Adds an empty child, and returns it. */
    public Node add(String childKey, int childLine) {
        Node child = new Node(file, childLine, childKey);
        if (children.isEmpty()) {
            children = new ArrayList<>(4);
        }
        children.add(child);
        return child;
    }

    public void setText(String value) {
        text = value;
    }

    public void setCells(CellData value) {
        cells = value;
    }

    public void markAsList() {
        list = true;
    }

    public String key() {
        return key;
    }

    public boolean isList() {
        return list;
    }

    /** Whether this is one word or number. */
    public boolean isText() {
        return text != null;
    }

    /** Whether there is any value here. */
    public boolean isPresent() {
        return text != null || cells != null || !children.isEmpty();
    }

    /** The entries of a mapping or the items of a list. */
    public List<Node> children() {
        return children;
    }

    /** The value under a key; empty if there is none. */
    public Node get(String name) {
        for (Node child : children) {
            if (child.key.equalsIgnoreCase(name)) {
                return child;
            }
        }
        return new Node(file, line, name);
    }

    /** An empty node at this one's place. */
    public Node absent() {
        return new Node(file, line, key);
    }

    /** This node if it has a value, or else the other. */
    public Node or(Node other) {
        return isPresent() ? this : other;
    }

    public String text() {
        if (text == null) {
            throw refuse("'" + key + "' " + (isPresent() ? "must be a single value" : "is missing; give it a value"));
        }
        return text;
    }

    public String text(String absent) {
        return text == null ? absent : text;
    }

    public double number() {
        return Words.number(text(), '.', what());
    }

    public double number(double absent) {
        return isPresent() ? number() : absent;
    }

    public int whole() {
        return Words.whole(text(), '.', what());
    }

    public int whole(int absent) {
        return isPresent() ? whole() : absent;
    }

    public boolean truth(boolean absent) {
        return isPresent() ? Words.truth(text(), what()) : absent;
    }

    /** The cells of a layer; none if this node holds no such data. */
    public CellData cells() {
        return cells == null ? new CellData() : cells;
    }

    /** The file and line. */
    public String place() {
        return file.at(line);
    }

    /** The place and key, to begin a message about the value. */
    public String what() {
        return place() + ": '" + key + "'";
    }

    public BadInputException refuse(String why) {
        return new BadInputException(place() + ": " + why);
    }
}
