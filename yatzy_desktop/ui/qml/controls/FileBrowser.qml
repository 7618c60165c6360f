pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Yatzy as Model
import ".."

Dialog {
    id: dialog

    required property FileChooser chooser
    // Empty when opening.
    required property url suggestion
    required property Model.FileBrowser browser

    function submit(): void {
        if (browser.submit(field.text))
            field.text = browser.suggestion;
    }
    function pick(name: string, folder: bool): void {
        if (folder) {
            browser.visit(`./${name}`);
        } else {
            field.text = name;
            browser.saving ? browser.retype() : submit();
        }
    }

    title: chooser.title
    width: Math.min(Theme.sp(640), (parent?.width ?? 0) - 2 * Theme.gapLarge)
    Component.onCompleted: browser.begin(chooser.title, chooser.filter, chooser.suffix, suggestion)
    onOpened: {
        field.forceActiveFocus();
        field.selectAll();
    }
    onClosed: destroy()

    Connections {
        target: dialog.browser

        function onNeeded(): void {
            dialog.open();
        }
        function onDeclined(): void {
            dialog.destroy();
        }
        function onChosen(file: url): void {
            dialog.visible ? dialog.close() : dialog.destroy();
            dialog.chooser.chosen(file);
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.gapSmall

        Repeater {
            model: dialog.browser.places

            Button {
                required property string label
                required property string path

                text: label
                onClicked: dialog.browser.visit(path)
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
            text: dialog.browser.folder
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
            anchors.margins: Theme.gapTiny
            clip: true
            model: dialog.browser.entries
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            cacheBuffer: 0
            T.ScrollBar.vertical: ScrollBar {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Files and folders")

            delegate: MenuItem {
                required property string name
                required property bool folder

                width: list.width
                text: name
                glyph: folder ? "folder-open" : "file-text"
                highlighted: hovered || activeFocus
                focusPolicy: Qt.NoFocus
                onClicked: dialog.pick(name, folder)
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
        text: dialog.browser.suggestion
        onTextEdited: dialog.browser.retype()
        Keys.onReturnPressed: event => event.isAutoRepeat || dialog.submit()
        Keys.onEnterPressed: event => event.isAutoRepeat || dialog.submit()
    }
    Paragraph {
        visible: text !== ""
        text: dialog.browser.note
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
            text: dialog.browser.replacing ? qsTr("Replace") : dialog.browser.saving ? qsTr("Save") : qsTr("Open")
            kind: "primary"
            enabled: field.length > 0
            onClicked: dialog.submit()
        }
    ]
}
