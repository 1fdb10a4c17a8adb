package dev.waybake.jobs.input.tree;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.TextFile;
import dev.waybake.map.BadInputException;
import java.io.StringReader;
import java.util.HashSet;
import java.util.Set;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads YAML, and so JSON, as text alone: no tag constructs an object. */
public final class YamlTree {
    private static final int MOST_VALUES = 2_000_000;
    private static final int DEEPEST = 20;

    private int values;

    private YamlTree() {}

    /** The document in a file; an empty file gives an empty node. */
    public static Node read(InputFile file) {
        String text = TextFile.read(file);
        // JSON may be indented with tabs, which YAML forbids.
        String yaml = text.stripLeading().startsWith("{") ? text.replace('\t', ' ') : text;
        LoaderOptions options = new LoaderOptions();
        options.setMergeOnCompose(true);
        Node root = new Node(file, 1, "the config");
        try {
            var document = new Yaml(options).compose(new StringReader(yaml));
            if (document != null) {
                new YamlTree().copy(document, root, 0);
            }
            return root;
        } catch (MarkedYAMLException e) {
            throw new BadInputException(
                    file.at(e.getProblemMark().getLine() + 1) + " is not valid YAML: " + e.getProblem()
                            + ". Write 'key: value', indent with spaces, and begin a title or comment with #",
                    e);
        } catch (YAMLException e) {
            throw new BadInputException(file.location() + " is not valid YAML: " + e.getMessage(), e);
        }
    }

    private void copy(org.yaml.snakeyaml.nodes.Node source, Node target, int depth) {
        if (++values > MOST_VALUES || depth > DEEPEST) {
            throw target.refuse("the config is too large or nests too deeply; check its aliases");
        }
        if (source instanceof ScalarNode scalar && !scalar.getTag().equals(Tag.NULL)) {
            target.setText(scalar.getValue());
        } else if (source instanceof SequenceNode sequence) {
            target.markAsList();
            sequence.getValue().forEach(item -> copy(item, target.add(target.key(), lineOf(item)), depth + 1));
        } else if (source instanceof MappingNode mapping) {
            Set<String> seen = new HashSet<>();
            for (NodeTuple entry : mapping.getValue()) {
                if (!(entry.getKeyNode() instanceof ScalarNode key)) {
                    throw target.refuse("a key under '" + target.key() + "' is not a name; put it in quotes");
                }
                Node child = target.add(key.getValue(), lineOf(key));
                if (!seen.add(key.getValue())) {
                    throw child.refuse("'" + child.key() + "' is given twice; keep one");
                }
                copy(entry.getValueNode(), child, depth + 1);
            }
        }
    }

    private static int lineOf(org.yaml.snakeyaml.nodes.Node node) {
        return node.getStartMark().getLine() + 1;
    }
}
