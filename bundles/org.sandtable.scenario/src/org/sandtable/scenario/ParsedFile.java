package org.sandtable.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.xtext.diagnostics.Severity;
import org.eclipse.xtext.linking.lazy.LazyLinkingResource;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;
import org.eclipse.xtext.util.LazyStringInputStream;
import org.eclipse.xtext.validation.IDiagnosticConverter;
import org.eclipse.xtext.validation.Issue;
import org.sandtable.model.Document;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceText;
import org.sandtable.scenario.syntax.SyntaxProblems;

/** One file of a scenario, as text and as Xtext's model of that text. */
record ParsedFile(FileKind kind, SourceText source, LazyLinkingResource resource) {
    static ParsedFile parse(FileKind kind, SourceText source, ResourceSet folder) {
        var resource = ScenarioLanguage.service(LazyLinkingResource.class);
        resource.setURI(URI.createURI("scenario:/" + URI.encodeSegment(FolderListing.nameOf(source.file()), false)));
        folder.getResources().add(resource);
        try (var text = new LazyStringInputStream(source.text(), "UTF-8")) {
            resource.load(text, Map.of(XtextResource.OPTION_ENCODING, "UTF-8"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new ParsedFile(kind, source, resource);
    }

    String name() {
        return FolderListing.nameOf(source.file());
    }

    Document document() {
        return (Document) resource.getContents().get(0);
    }

    List<Problem> syntaxProblems() {
        return ScenarioLanguage.service(SyntaxProblems.class).find(kind, source, resource.getParseResult());
    }

    /** Xtext's resource validator is not used: it logs a failure of our own checks, and calls the file valid. */
    List<Problem> validate() {
        var issues = new ArrayList<Issue>();
        var converter = ScenarioLanguage.service(IDiagnosticConverter.class);
        resource.resolveLazyCrossReferences(CancelIndicator.NullImpl);
        resource.getErrors().forEach(error -> converter.convertResourceDiagnostic(error, Severity.ERROR, issues::add));
        ScenarioLanguage.service(Diagnostician.class)
                .validate(document())
                .getChildren()
                .forEach(diagnostic -> converter.convertValidatorDiagnostic(diagnostic, issues::add));
        return issues.stream().map(this::problem).toList();
    }

    private Problem problem(Issue issue) {
        var severity = issue.getSeverity() == Severity.ERROR
                ? org.sandtable.model.text.Severity.ERROR
                : org.sandtable.model.text.Severity.WARNING;
        return source.problem(issue.getOffset(), issue.getLength(), severity, issue.getCode(), issue.getMessage());
    }
}
