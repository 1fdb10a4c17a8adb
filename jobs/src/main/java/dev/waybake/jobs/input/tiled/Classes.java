package dev.waybake.jobs.input.tiled;

import dev.waybake.jobs.input.ImportOptions.Setting;
import dev.waybake.jobs.input.LayerNames;
import dev.waybake.jobs.input.MapImport;
import dev.waybake.jobs.input.Words;
import dev.waybake.jobs.input.tiled.Traits.Property;
import dev.waybake.jobs.input.tree.Node;
import dev.waybake.map.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out the properties of things as Tiled does: over the defaults that the project file gives their class. */
final class Classes {
    static final Set<String> TILE = Set.of("tile");
    static final Set<String> LAYER = Set.of("layer");
    static final Set<String> OBJECT = Set.of("object");
    static final Set<String> TILE_OR_OBJECT = Set.of("tile", "object");

    private static final Set<String> PROPERTY = Set.of("property");
    private static final Set<String> ENTRY_KEYS = Set.of("property", "properties", "members");
    private static final int DEEPEST_DEFAULTS = 3;

    private final MapImport job;
    private @Nullable Map<String, List<Definition>> byName;

    private record Definition(String project, String file, List<String> uses, List<Node> members) {}

    Classes(MapImport job) {
        this.job = job;
    }

    /** The inherited traits, overruled by the defaults of a class and then by the properties of each node in turn. */
    Traits traits(Traits inherited, String className, Set<String> uses, Node... owners) {
        List<Property> own = new ArrayList<>();
        flatten(members(className, uses), "", true, 0, own);
        for (Node owner : owners) {
            flatten(owner.get("properties").children(), "", false, 0, own);
        }
        return inherited.with(className, own);
    }

    private void flatten(List<Node> entries, String prefix, boolean isDefault, int depth, List<Property> into) {
        for (Node entry : entries) {
            // Old maps, and the members of a class in JSON, are plain keys and values.
            boolean plain = !entry.get("name").isText() || !ENTRY_KEYS.contains(Words.key(entry.key()));
            String name = prefix + (plain ? entry.key() : entry.get("name").text());
            Node value = plain ? entry : entry.get("value").or(entry.get("default"));
            String type = plain ? "" : Words.key(entry.get("type").text(""));
            into.add(new Property(name, value, type.equals("object"), isDefault));
            if (type.equals("class") && depth < DEEPEST_DEFAULTS) {
                flatten(members(entry.get("propertytype").text(""), PROPERTY), name + ".", true, depth + 1, into);
            }
            Node members = plain ? entry : entry.get("properties").or(value);
            flatten(members.children(), name + ".", isDefault, depth + 1, into);
        }
    }

    private List<Node> members(String className, Set<String> uses) {
        if (className.isEmpty()) {
            return List.of();
        }
        if (byName == null) {
            byName = readProjects();
        }
        List<Definition> found = byName.getOrDefault(className, List.of()).stream()
                .filter(definition -> !Collections.disjoint(definition.uses(), uses))
                .toList();
        if (found.isEmpty()) {
            return List.of();
        }
        String file = found.get(0).file();
        if (!found.stream().map(Definition::file).allMatch(file::equals)) {
            throw job.refuse("class " + Words.quote(className) + " is defined in "
                    + LayerNames.quoted(found.stream().map(Definition::file).toList()) + "; name the map's project as "
                    + Setting.PROJECT.option() + " in a --config file");
        }
        job.dependency(found.get(0).project(), "project");
        job.dependency(file, "classes");
        job.note("Took the defaults of classes from " + Words.quote(file));
        return found.get(0).members();
    }

    private Map<String, List<Definition>> readProjects() {
        String given = job.options().get(Setting.PROJECT);
        Map<String, List<Definition>> classes = new HashMap<>();
        for (String path :
                given == null ? job.file().nearest("tiled-project") : List.of(Documents.resolve("", given))) {
            Node project =
                    Documents.shared(given == null ? job.file().sibling(path) : job.dependency(path, "project"), job);
            for (Node type : project.get("propertyTypes").children()) {
                List<String> uses = type.get("useAs").isList()
                        ? type.get("useAs").children().stream().map(Node::text).toList()
                        : List.copyOf(PROPERTY);
                if (type.get("type").text("").equals("class")) {
                    define(
                            classes,
                            type,
                            new Definition(path, path, uses, type.get("members").children()));
                }
            }
            String objectTypes = project.get("objectTypesFile").text("");
            if (!objectTypes.isEmpty()) {
                addObjectTypes(path, Documents.resolve(path, objectTypes), classes);
            }
        }
        return classes;
    }

    /** Before Tiled 1.9, classes stood in a file of their own. Tiled, too, goes on without one that is gone. */
    private void addObjectTypes(String project, String path, Map<String, List<Definition>> classes) {
        try {
            for (Node type : Documents.items(Documents.read(job.file().sibling(path)), "objecttype")) {
                if (!classes.containsKey(type.get("name").text(""))) {
                    define(
                            classes,
                            type,
                            new Definition(
                                    project, path, List.copyOf(TILE_OR_OBJECT), Documents.items(type, "property")));
                }
            }
        } catch (BadInputException e) {
            job.note("Left out the project's object types; save them as XML or into the project. " + e.getMessage());
        }
    }

    private static void define(Map<String, List<Definition>> classes, Node type, Definition definition) {
        classes.computeIfAbsent(type.get("name").text(""), name -> new ArrayList<>())
                .add(definition);
    }
}
