pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../.."
import "../../controls"

Page {
    id: page

    readonly property var facts: view.state

    title: qsTr("About")

    Scroller {
        focus: true

        RowLayout {
            spacing: Theme.gapLarge

            Image {
                Layout.preferredWidth: Theme.px(128)
                Layout.preferredHeight: Theme.px(128)
                source: page.facts.icon
                sourceSize.width: Theme.px(128) * Screen.devicePixelRatio
                Accessible.ignored: true
            }
            ColumnLayout {
                spacing: Theme.px(2)

                Paragraph {
                    text: "Yatzy Desktop"
                    strong: true
                    font.pixelSize: Theme.display
                }
                Paragraph {
                    text: qsTr("The dice game for one to six players. It never connects to a network.")
                }
                Paragraph {
                    text: [qsTr("Version %1").arg(page.facts.version), page.facts.builtWith].join(" · ")
                    color: Theme.muted
                }
            }
        }
        Columns {
            Section {
                title: qsTr("Folders in use")
                glyph: "folder-open"

                Repeater {
                    model: page.facts.folders

                    FolderRow {
                        required property var modelData

                        name: modelData.name
                        path: modelData.path
                        onChosen: page.view.openFolder(path)
                    }
                }
            }
            Section {
                title: qsTr("Licences")
                glyph: "scale"

                Repeater {
                    model: page.facts.parts

                    RowLayout {
                        id: part

                        required property var modelData

                        Paragraph {
                            text: part.modelData.name
                        }
                        Label {
                            text: part.modelData.licence
                            color: Theme.muted
                        }
                    }
                }
                Paragraph {
                    text: qsTr("Qt is © The Qt Company and others. You may replace it with your own build.")
                    color: Theme.muted
                    font.pixelSize: Theme.small
                }
                Button {
                    objectName: "licences"
                    text: qsTr("Show the licence texts")
                    glyph: "file-text"
                    onClicked: page.view.openFolder(page.facts.licences)
                }
            }
        }
        Divider {}
        Paragraph {
            text: qsTr("Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.")
            color: Theme.muted
            font.pixelSize: Theme.small
        }
    }
}
