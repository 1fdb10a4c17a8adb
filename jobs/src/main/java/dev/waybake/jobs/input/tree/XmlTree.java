package dev.waybake.jobs.input.tree;

import dev.waybake.jobs.input.InputFile;
import dev.waybake.jobs.input.Words;
import dev.waybake.map.BadInputException;
import java.io.IOException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads Tiled's XML, with attributes and elements alike as children. No DTD or entity is ever fetched. The cells of
 * layers go straight into {@link CellData}.
 */
public final class XmlTree {
    private static final int DEEPEST = 200;

    private final XMLStreamReader xml;

    private XmlTree(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** The root element. */
    public static Node read(InputFile file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        return file.read(in -> {
            try {
                return new XmlTree(factory.createXMLStreamReader(in)).document(file);
            } catch (XMLStreamException e) {
                if (e.getNestedException() instanceof IOException unreadable) {
                    throw unreadable;
                }
                int line = e.getLocation() == null
                        ? 1
                        : Math.max(1, e.getLocation().getLineNumber());
                String why = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
                String fix = why.contains("prolog") || why.contains("[xX][mM][lL]")
                        ? "Nothing may stand before the line <?xml ...?>"
                        : "Save it again from the editor";
                throw new BadInputException(file.at(line) + " is not valid XML: " + why + " " + fix, e);
            }
        });
    }

    private Node document(InputFile file) throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT) {
            event = xml.next();
        }
        Node root = new Node(file, line(), xml.getLocalName());
        readElement(root, "", 0);
        return root;
    }

    private void readElement(Node node, String encodingAbove, int depth) throws XMLStreamException {
        if (depth > DEEPEST) {
            throw node.refuse("elements nest over " + DEEPEST + " deep; flatten the groups");
        }
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            node.add(xml.getAttributeLocalName(i), line()).setText(xml.getAttributeValue(i));
        }
        if (node.key().equalsIgnoreCase("data") || node.key().equalsIgnoreCase("chunk")) {
            readCells(node, node.get("encoding").text(encodingAbove), depth);
            return;
        }
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                readElement(node.add(xml.getLocalName(), line()), "", depth + 1);
            }
        }
        if (!node.isPresent()) {
            // An empty element such as <ellipse/> is what JSON writes as "ellipse": true.
            node.setText("true");
        }
    }

    private void readCells(Node node, String encoding, int depth) throws XMLStreamException {
        CellText text = new CellText(node, encoding);
        for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
            if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
                text.take(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                if (xml.getLocalName().equalsIgnoreCase("tile")) {
                    text.cells().addNumber(tileNumber(node));
                    xml.nextTag();
                } else {
                    readElement(node.add(xml.getLocalName(), line()), encoding, depth + 1);
                }
            }
        }
        node.setCells(text.finish());
    }

    private int tileNumber(Node data) {
        String gid = xml.getAttributeCount() == 0 ? "0" : xml.getAttributeValue(0);
        try {
            return Integer.parseUnsignedInt(gid.strip());
        } catch (NumberFormatException e) {
            throw data.refuse("the tile at line " + line() + " has gid " + Words.quote(gid) + "; give a whole number");
        }
    }

    private int line() {
        return xml.getLocation().getLineNumber();
    }
}
