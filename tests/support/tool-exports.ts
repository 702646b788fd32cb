/** Exports under the headers that each tool's source declares, with rows written for these tests. */
import { csvOf } from './imports';

const TIME = '2024-03-14 09:26:53.5897932';
const FOLDER = { EntryNumber: 70, SequenceNumber: 2, InUse: 'True', ParentEntryNumber: 5, ParentSequenceNumber: 5 };
const FILE = {
  ...FOLDER,
  EntryNumber: 71,
  ParentEntryNumber: 70,
  ParentSequenceNumber: 2,
  ParentPath: '.\\Users\\Public',
  IsDirectory: 'False',
  NameType: 'Windows',
  Created0x10: '2019-03-19 04:45:00.0000000',
  Created0x30: TIME,
  LastModified0x10: '2019-03-19 04:45:00.0000000',
  LastModified0x30: TIME,
  LastRecordChange0x10: TIME,
  LastAccess0x10: TIME,
  SourceFile: 'D:\\out\\C\\$MFT',
};
const CHANGE = { ...FOLDER, UpdateTimestamp: TIME, SourceFile: 'D:\\out\\C\\$Extend\\$J' };
const SYSTEM = { HivePath: 'D:\\out\\C\\Windows\\System32\\config\\SYSTEM', HiveType: 'System' };
const USER = { HivePath: 'D:\\out\\C\\Users\\ana\\NTUSER.DAT', HiveType: 'NtUser' };
const RUN = { ...USER, KeyPath: 'ROOT\\Software\\Microsoft\\Windows\\CurrentVersion\\Run', ValueType: 'RegSz' };

export const COMMAND = 'reg.exe save HKLM\\SAM "C:\\Users\\Public\\a,b;é.hiv"';

export const evtxecmdCsv = (...rows) =>
  csvOf(
    'RecordNumber,EventRecordId,TimeCreated,EventId,Level,Provider,Channel,ProcessId,ThreadId,Computer,ChunkNumber,UserId,MapDescription,UserName,RemoteHost,PayloadData1,PayloadData2,PayloadData3,PayloadData4,PayloadData5,PayloadData6,ExecutableInfo,HiddenRecord,SourceFile,Keywords,ExtraDataOffset,Payload',
    rows.map((row) => ({
      EventRecordId: 7,
      TimeCreated: TIME,
      EventId: 4688,
      Level: 'LogAlways',
      Provider: 'Microsoft-Windows-Security-Auditing',
      Channel: 'Security',
      Computer: 'WS1',
      HiddenRecord: 'False',
      Keywords: 'Audit success',
      Payload: JSON.stringify({
        EventData: {
          Data: [
            { '@Name': 'NewProcessId', '#text': '0x1A4' },
            { '@Name': 'NewProcessName', '#text': 'C:\\Windows\\System32\\reg.exe' },
            { '@Name': 'CommandLine', '#text': COMMAND },
            { '@Name': 'TargetUserName' },
          ],
        },
      }),
      ...row,
    })),
  );

export const EXPORTS = {
  evtxecmd: evtxecmdCsv({}),
  mftecmd_mft: csvOf(
    'EntryNumber,SequenceNumber,InUse,ParentEntryNumber,ParentSequenceNumber,ParentPath,FileName,Extension,FileSize,ReferenceCount,ReparseTarget,IsDirectory,HasAds,IsAds,SI<FN,uSecZeros,Copied,SiFlags,NameType,Created0x10,Created0x30,LastModified0x10,LastModified0x30,LastRecordChange0x10,LastRecordChange0x30,LastAccess0x10,LastAccess0x30,UpdateSequenceNumber,LogfileSequenceNumber,SecurityId,ObjectIdFileDroid,LoggedUtilStream,ZoneIdContents,SourceFile',
    [
      { ...FILE, FileName: 'svchost.exe', FileSize: 900, HasAds: 'True', IsAds: 'False', SiFlags: 'Hidden|Archive' },
      {
        ...FILE,
        FileName: 'svchost.exe:Zone.Identifier',
        FileSize: 60,
        IsAds: 'True',
        ZoneIdContents: '[ZoneTransfer]\r\n\r\nZoneId=3\r\nHostUrl=https://example.org/a\r\n',
      },
    ],
  ),
  mftecmd_usn: csvOf(
    'Name,Extension,EntryNumber,SequenceNumber,ParentEntryNumber,ParentSequenceNumber,ParentPath,UpdateSequenceNumber,UpdateTimestamp,UpdateReasons,FileAttributes,OffsetToData,SourceFile',
    [
      { ...CHANGE, Name: 'Stage', UpdateSequenceNumber: 80, UpdateReasons: 'FileCreate', FileAttributes: 'Directory' },
      {
        ...CHANGE,
        ...FILE,
        ParentPath: '',
        Name: 'x.7z',
        UpdateSequenceNumber: 160,
        UpdateReasons: 'FileCreate|Close',
      },
    ],
  ),
  pecmd: csvOf(
    'Note,SourceFilename,SourceCreated,SourceModified,SourceAccessed,ExecutableName,Hash,Size,Version,RunCount,LastRun,PreviousRun0,PreviousRun1,PreviousRun2,PreviousRun3,PreviousRun4,PreviousRun5,PreviousRun6,Volume0Name,Volume0Serial,Volume0Created,Volume1Name,Volume1Serial,Volume1Created,Directories,FilesLoaded,ParsingError',
    [
      {
        SourceFilename: 'D:\\out\\MIMIKATZ.EXE-0A1B2C3D.pf',
        ExecutableName: 'MIMIKATZ.EXE',
        Hash: 'A1B2C3D',
        RunCount: 2,
        LastRun: '2024-03-14 09:30:00',
        PreviousRun0: '2024-03-13 08:00:01',
        FilesLoaded: '\\VOLUME{01}\\A, B\\NTDLL.DLL, \\VOLUME{01}\\TMP\\MIMIKATZ.EXE',
        ParsingError: 'False',
      },
    ],
  ),
  amcacheparser_files: csvOf(
    'ApplicationName,ProgramId,FileKeyLastWriteTimestamp,SHA1,IsOsComponent,FullPath,Name,FileExtension,LinkDate,ProductName,Size,Version,ProductVersion,LongPathHash,BinaryType,IsPeFile,BinFileVersion,BinProductVersion,Usn,Language,Description',
    [
      {
        FileKeyLastWriteTimestamp: '2024-03-14 09:31:00',
        SHA1: 'AB'.repeat(20),
        FullPath: 'c:\\tmp\\x.exe',
        Size: 900,
      },
    ],
  ),
  amcacheparser_drivers: csvOf(
    'KeyName,KeyLastWriteTimestamp,DriverTimeStamp,DriverLastWriteTime,DriverName,DriverInBox,DriverIsKernelMode,DriverSigned,DriverCheckSum,DriverCompany,DriverId',
    [{ KeyName: 'c:/tmp/x.sys', KeyLastWriteTimestamp: '2024-03-14 09:31:00', DriverSigned: 'False' }],
  ),
  appcompatcacheparser: csvOf('ControlSet,CacheEntryPosition,Path,LastModifiedTimeUTC,Executed,Duplicate,SourceFile', [
    { ControlSet: 1, CacheEntryPosition: 4, Path: 'C:\\tmp\\x.exe', LastModifiedTimeUTC: TIME, Executed: 'Yes' },
  ]),
  recmd: csvOf(
    'HivePath,HiveType,Description,Category,KeyPath,ValueName,ValueType,ValueData,ValueData2,ValueData3,Comment,Recursive,Deleted,LastWriteTimestamp,PluginDetailFile',
    [
      { ...RUN, ValueName: 'Updater', ValueData: 'C:\\Users\\Public\\u.exe -q' },
      { ...RUN, ValueName: 'Gone', ValueData: 'C:\\gone.exe', Deleted: 'True' },
      { ...USER, KeyPath: 'ROOT\\Software\\App', ValueName: 'Password', ValueType: 'RegSz', ValueData: 'hunter2' },
      {
        ...SYSTEM,
        KeyPath: 'ROOT\\ControlSet001\\Control\\Lsa',
        ValueName: 'RunAsPPL',
        ValueType: 'RegDword',
        ValueData: 2,
      },
      {
        ...SYSTEM,
        KeyPath: 'ROOT\\ControlSet001\\Services',
        ValueName: 'None',
        ValueType: '(plugin)',
        ValueData: 'Name: Helper Desc: Helps',
        ValueData2: 'Name last write: 2024-03-14 09:40:00.0000001, Parameters last write: ',
        ValueData3: 'Image path: C:\\tmp\\h.exe ServiceDLL: ',
      },
    ].map((row) => ({ Deleted: 'False', LastWriteTimestamp: TIME, ...row })),
  ),
};
