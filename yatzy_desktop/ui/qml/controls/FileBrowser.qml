pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import ".."

Dialog {
    id: dialog

    required property var chooser
    // Empty when opening.
    required property url suggestion
    readonly property var browser: chooser.window.app.fileBrowser(chooser.filter, chooser.suffix, suggestion)
    readonly property var now: browser.state

    function submit(): void {
        if (browser.submit(field.text))
            field.text = now.suggestion;
    }
    function pick(entry: var): void {
        if (entry.folder) {
            browser.visit(`./${entry.name}`);
        } else {
            field.text = entry.name;
            now.saving ? browser.retype() : submit();
        }
    }

    title: chooser.title
    width: Math.min(Theme.sp(640), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    Component.onCompleted: open()
    onOpened: {
        field.forceActiveFocus();
        field.selectAll();
    }
    onClosed: destroy()

    Connections {
        target: dialog.browser

        function onChosen(file: url): void {
            dialog.close();
            dialog.chooser.chosen(file);
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gapSmall

        Repeater {
            model: dialog.now.places

            Button {
                required property var modelData

                text: modelData.text
                onClicked: dialog.browser.visit(modelData.path)
            }
        }
    }
    RowLayout {
        Button {
            text: qsTr("Parent folder")
            glyph: "chevron-up"
            iconOnly: true
            onClicked: dialog.browser.visit("..")
        }
        Label {
            Layout.fillWidth: true
            text: dialog.now.folder
            color: Theme.muted
            elide: Text.ElideLeft
        }
    }
    Well {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.px(216)
        ringed: list.activeFocus

        ListView {
            id: list
            anchors.fill: parent
            anchors.margins: Theme.px(4)
            clip: true
            model: dialog.now.entries
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            cacheBuffer: 0
            T.ScrollBar.vertical: ScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Files and folders")

            delegate: MenuItem {
                required property var modelData

                width: list.width
                text: modelData.name
                glyph: modelData.folder ? "folder-open" : "file-text"
                highlighted: hovered || activeFocus
                focusPolicy: Qt.NoFocus
                onClicked: dialog.pick(modelData)
                Keys.onReturnPressed: click()
                Accessible.role: Accessible.ListItem
            }
        }
    }
    TextField {
        id: field
        objectName: "fileName"
        Layout.fillWidth: true
        name: qsTr("File name")
        placeholderText: name
        text: dialog.now.suggestion
        onTextEdited: dialog.browser.retype()
        Keys.onReturnPressed: event => event.isAutoRepeat || dialog.submit()
        Keys.onEnterPressed: event => event.isAutoRepeat || dialog.submit()
    }
    Paragraph {
        visible: text !== ""
        text: dialog.now.note
        color: Theme.danger
        onTextChanged: note => note && Accessible.announce(note)
    }

    buttons: [
        Button {
            text: qsTr("Cancel")
            kind: "quiet"
            onClicked: dialog.close()
        },
        Button {
            text: dialog.now.replacing ? qsTr("Replace") : dialog.now.saving ? qsTr("Save") : qsTr("Open")
            kind: "primary"
            enabled: field.length > 0
            onClicked: dialog.submit()
        }
    ]
}
