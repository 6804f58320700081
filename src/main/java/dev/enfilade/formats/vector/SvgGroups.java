package dev.enfilade.formats.vector;

import dev.enfilade.formats.io.Decimals;
import dev.enfilade.formats.io.InputFile;
import dev.enfilade.formats.io.XmlElement;
import dev.enfilade.formats.recognition.LayerRoles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Lets the names of an SVG's layers and groups be known while it is painted. JSVG does not say which element it is painting, so each
 * named group is given a first child, an image whose address stands for the name, and painting that image announces the name.
 */
final class SvgGroups {
    private static final String ADDRESS = "data:group,";
    private static final Set<String> CONTAINERS = Set.of("svg", "g", "a");
    private static final Set<String> SHAPES =
            Set.of("path", "rect", "line", "polyline", "polygon", "circle", "ellipse", "use");

    /** The ids that drawing programs make up. */
    private static final Pattern MADE_UP =
            Pattern.compile("(?i)(g|svg|svgg|group|layer|surface|page|id|use|path|st|cls)?|.*\\d.*\\d\\p{L}.*");

    private final List<String> names = new ArrayList<>();
    private final Document document;

    /** Parses a file that {@link XmlElement} has read, and which therefore declares no entities and is not nested too deeply. */
    SvgGroups(InputFile input) throws IOException, SAXException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler2());
            document = builder.parse(XmlElement.source(input));
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
        announceIn(document.getDocumentElement());
    }

    private void announceIn(Element parent) {
        for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element element) {
                announceIn(element);
                if (element.getLocalName().equals("g")) {
                    labels(element)
                            .min(Comparator.comparing(
                                    name -> LayerRoles.guess(name).isEmpty()))
                            .ifPresent(name -> announce(element, name));
                } else if (SHAPES.contains(element.getLocalName()) && CONTAINERS.contains(parent.getLocalName())) {
                    // A shape's own name counts only if it says what the shape is.
                    Optional<String> name = labels(element)
                            .filter(label -> LayerRoles.guess(label).isPresent())
                            .findFirst();
                    if (name.isPresent()) {
                        Element group = document.createElementNS(parent.getNamespaceURI(), "g");
                        parent.replaceChild(group, element);
                        group.appendChild(element);
                        announce(group, name.get());
                        node = group;
                    }
                }
            }
        }
    }

    /** An id loses its serial number, so that “wall-1” and “wall-2” are one layer. */
    private static Stream<String> labels(Element element) {
        return Stream.concat(
                        Stream.of("inkscape:label", "data-name", "serif:id").map(element::getAttribute),
                        Stream.of("id", "class")
                                .map(key -> Decimals.shortened(element.getAttribute(key))
                                        .replaceFirst("[-_\\d ]+$", ""))
                                .filter(name -> !MADE_UP.matcher(name).matches()))
                .filter(name -> !name.isBlank());
    }

    private void announce(Element group, String name) {
        Element image = document.createElementNS(group.getNamespaceURI(), "image");
        image.setAttribute("href", ADDRESS + names.size());
        names.add(name);
        group.insertBefore(image, group.getFirstChild());
    }

    /** The name that an image's address stands for; empty for one of the file's own images. */
    Optional<String> nameAt(URI address) {
        return Optional.of(address.toString())
                .filter(text -> text.matches(ADDRESS + "\\d{1,9}"))
                .map(text -> Integer.parseInt(text.substring(ADDRESS.length())))
                .filter(number -> number < names.size())
                .map(names::get);
    }

    /** The file with its announcements. */
    byte[] bytes() throws TransformerException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        TransformerFactory.newDefaultInstance()
                .newTransformer()
                .transform(new DOMSource(document.getDocumentElement()), new StreamResult(bytes));
        return bytes.toByteArray();
    }
}
