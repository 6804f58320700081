package dev.enfilade.formats.io;

import static java.util.Objects.requireNonNull;

import dev.enfilade.incremental.Work;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/** An XML element, known by its local name, that can say where it is. Reading resolves no external entity and loads no DTD. */
public final class XmlElement {
    /** XML begins with one of these characters, which serves as a byte-order mark where UTF-16 has none. */
    private static final List<ByteOrderMark> UTF_16_STARTS = "< \t\r\n"
            .chars()
            .boxed()
            .flatMap(first ->
                    Stream.of(new ByteOrderMark("UTF-16LE", first, 0), new ByteOrderMark("UTF-16BE", 0, first)))
            .toList();

    private final Path file;
    private final int line;
    private final String name;
    private final String[] attributes;
    private List<XmlElement> children = List.of();
    private String text = "";

    private XmlElement(Path file, int line, String name, String[] attributes) {
        this.file = file;
        this.line = line;
        this.name = name;
        this.attributes = attributes;
    }

    /**
     * Reads a file's root element.
     *
     * @param isFeature which elements count towards {@link Limits#FEATURES}, so that a file with too many is refused before any is kept
     */
    public static XmlElement read(InputFile input, Predicate<XmlElement> isFeature, Work work) throws FileException {
        byte[] bytes = input.bytes();
        if (IntStream.range(0, bytes.length).filter(i -> bytes[i] == '<').count() > Limits.FEATURES.most()) {
            parse(input, new Builder(input.file(), isFeature, false, work));
        }
        return parse(input, new Builder(input.file(), isFeature, true, work));
    }

    private static XmlElement parse(InputFile input, Builder builder) throws FileException {
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", builder);
            parser.parse(source(input), builder);
            return requireNonNull(builder.root);
        } catch (SAXParseException e) {
            String why = String.valueOf(e.getMessage()).replaceAll("\\s+", " ").replaceFirst("\\.$", "");
            throw new FileException(
                    input.file(),
                    why.contains("must start and end within") || why.contains("Premature end")
                            ? "is cut short at line " + e.getLineNumber()
                            : "is not valid XML at line " + e.getLineNumber() + ": " + why,
                    e);
        } catch (SAXException e) {
            throw e.getCause() instanceof FileException own
                    ? own
                    : new FileException(input.file(), "is not valid XML", e);
        } catch (IOException e) {
            throw new FileException(
                    input.file(), "is not text in the encoding that it names; save it again as UTF-8", e);
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** An editor that saves a file as UTF-16 leaves its declaration saying UTF-8, so the first bytes count for more. */
    public static InputSource source(InputFile input) {
        return UnicodeText.markedCharset(input.bytes(), UTF_16_STARTS)
                .map(charset -> new InputSource(
                        new StringReader(new String(input.bytes(), charset).replaceFirst("^[\\uFEFF\\s]+", ""))))
                .orElseGet(() -> new InputSource(new ByteArrayInputStream(input.bytes())));
    }

    private static final class Builder extends DefaultHandler2 {
        private final Path file;
        private final Predicate<XmlElement> isFeature;
        private final Work work;
        private final Deque<XmlElement> open = new ArrayDeque<>();
        private final StringBuilder text = new StringBuilder();
        private final Map<String, String> localNames = new HashMap<>();
        private @Nullable Locator locator;
        private @Nullable XmlElement root;

        /** Otherwise features are only counted, and an element holds on to no more than its last child. */
        private final boolean keeps;

        private int features;

        Builder(Path file, Predicate<XmlElement> isFeature, boolean keeps, Work work) {
            this.file = file;
            this.keeps = keeps;
            this.isFeature = isFeature;
            this.work = work;
        }

        @Override
        public void setDocumentLocator(Locator given) {
            locator = given;
        }

        @Override
        public void internalEntityDecl(String entity, String value) throws SAXException {
            throw new SAXException(new FileException(
                    file, "declares XML entities, which no floorplan needs and which are not expanded"));
        }

        @Override
        public void externalEntityDecl(String entity, String publicId, String systemId) throws SAXException {
            internalEntityDecl(entity, "");
        }

        private String local(String qualified) {
            return localNames.computeIfAbsent(qualified, full -> full.substring(full.indexOf(':') + 1));
        }

        @Override
        public void startElement(String uri, String localName, String qualified, Attributes given) throws SAXException {
            work.checkpoint();
            if (open.size() >= Limits.NESTING.most()) {
                throw new SAXException(Limits.NESTING.exceeded(file));
            }
            String[] attributes = new String[2 * given.getLength()];
            Arrays.setAll(attributes, i -> i % 2 == 0 ? local(given.getQName(i / 2)) : given.getValue(i / 2));
            XmlElement element =
                    new XmlElement(file, locator == null ? 0 : locator.getLineNumber(), local(qualified), attributes);
            XmlElement parent = open.peek();
            if (parent == null) {
                root = element;
            } else {
                parent.children = parent.children.isEmpty() ? new ArrayList<>(2) : parent.children;
                parent.children.add(element);
            }
            open.push(element);
            text.setLength(0);
        }

        @Override
        public void characters(char[] characters, int start, int length) {
            text.append(characters, start, length);
        }

        @Override
        public void endElement(String uri, String localName, String qualified) throws SAXException {
            XmlElement element = open.pop();
            element.text = text.toString().strip();
            text.setLength(0);
            if (isFeature.test(element) && ++features > Limits.FEATURES.most()) {
                throw new SAXException(Limits.FEATURES.exceeded(file));
            }
            if (!keeps && !open.isEmpty()) {
                element.children = List.of();
                open.element().children = new ArrayList<>(List.of(element));
            }
        }
    }

    public Path file() {
        return file;
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** Empty if there is none. */
    public String attribute(String wanted) {
        for (int i = 0; i < attributes.length; i += 2) {
            if (attributes[i].equals(wanted)) {
                return attributes[i + 1];
            }
        }
        return "";
    }

    public double number(String attribute) throws FileException {
        return parse(attribute(attribute), attribute);
    }

    public double number(String attribute, double absent) throws FileException {
        return attribute(attribute).isBlank() ? absent : number(attribute);
    }

    /** A number that is part of this element. */
    public double parse(String written, String what) throws FileException {
        return Decimals.parse(written)
                .orElseThrow(() -> complaint(
                        "has “" + Decimals.shortened(written) + "” for " + what + ", which should be a number"));
    }

    public List<XmlElement> children() {
        return Collections.unmodifiableList(children);
    }

    /** Those of a name, in any letter case. */
    public List<XmlElement> children(String wanted) {
        return children.stream()
                .filter(child -> child.name.equalsIgnoreCase(wanted))
                .toList();
    }

    /** The text of the first child of a name; empty if there is none. */
    public String textOf(String child) {
        return children(child).stream().map(XmlElement::text).findFirst().orElse("");
    }

    /** The elements of a name at any depth, but not those inside them. */
    public List<XmlElement> descendants(String wanted) {
        List<XmlElement> found = new ArrayList<>();
        collect(wanted, found);
        return found;
    }

    private void collect(String wanted, List<XmlElement> found) {
        for (XmlElement child : children) {
            if (child.name.equalsIgnoreCase(wanted)) {
                found.add(child);
            } else {
                child.collect(wanted, found);
            }
        }
    }

    public FileException complaint(String what) {
        return new FileException(file, "the " + name + " at line " + line + " " + what);
    }
}
