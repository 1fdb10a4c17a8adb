package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.tree.JsonTree;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.jobs.input.tree.XmlTree;
import java.util.List;
import java.util.Set;

/** The few places where Tiled's XML and JSON differ in shape. */
final class Documents {
    private static final Set<String> XML = Set.of("tmx", "tsx", "tx", "xml");

    private Documents() {}

    static Node read(InputFile file) {
        return XML.contains(file.extension()) ? XmlTree.read(file) : JsonTree.read(file);
    }

    /** A tileset, template or project, which the maps of a world read once between them. */
    static Node shared(InputFile file, MapImport job) {
        return job.parsed(file, Node.class, Documents::read);
    }

    /** The items that XML repeats under this name and JSON lists under its plural. */
    static List<Node> items(Node parent, String name) {
        Node listed = parent.get(name + "s");
        return listed.isPresent()
                ? listed.children()
                : parent.children().stream()
                        .filter(child -> child.key().equalsIgnoreCase(name))
                        .toList();
    }

    /** The class of a tile or object, which most versions of Tiled call its type. */
    static String classOf(Node node) {
        String own = node.get("class").text("");
        return own.isEmpty() ? node.get("type").text("") : own;
    }

    /** The path from the map's folder to a file that another, at {@code owner}, refers to. */
    static String resolve(String owner, String reference) {
        String path = reference.replace('\\', '/');
        return path.startsWith("/") || path.contains(":")
                ? path
                : owner.substring(0, owner.lastIndexOf('/') + 1) + path;
    }
}
