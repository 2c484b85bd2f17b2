<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Engine</name>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Analysing %1</source>
        <translation>正在分析 %1</translation>
    </message>
    <message>
        <source>Looking for the figure&apos;s files</source>
        <translation>正在查找该图所用的文件</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>The features are too large for float32. Choose the precision fp64.</source>
        <translation>特征值超出 float32 的范围。请选择 fp64 精度。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>There are no readable test photos.</source>
        <translation>没有可读取的测试照片。</translation>
    </message>
    <message>
        <source>Fitting %1 classifiers</source>
        <translation>正在拟合 %1 个分类器</translation>
    </message>
    <message>
        <source>The data set has the class “%1”, which the head was not trained on.</source>
        <translation>数据集含有类别“%1”，但分类头未用该类别训练。</translation>
    </message>
    <message>
        <source>The classifier has only %1 classes.</source>
        <translation>分类器只有 %1 个类别。</translation>
    </message>
    <message>
        <source>The feature map&apos;s shape is %1. Either its channels or its locations must number at most 8,192.</source>
        <translation>特征图的形状为 %1。通道数与位置数至少有一个不得超过 8192。</translation>
    </message>
    <message>
        <source>The array&apos;s shape is %1, but a feature map&apos;s is (D, H, W) or (1, D, H, W).</source>
        <translation>数组的形状为 %1，而特征图的形状应为 (D, H, W) 或 (1, D, H, W)。</translation>
    </message>
    <message>
        <source>The features hold NaN or infinity.</source>
        <translation>特征中含有 NaN 或无穷大。</translation>
    </message>
    <message>
        <source>Running the network on %1 photos</source>
        <translation>正在对 %1 张照片运行网络</translation>
    </message>
    <message>
        <source>%1 descriptors of %2 values need %3 GB, and half this machine&apos;s memory is %4 GB. Choose a sketch, such as --pooling ts.</source>
        <translation>%1 个各含 %2 个值的描述子需要 %3 GB，而本机内存的一半为 %4 GB。请选择一种草图，例如 --pooling ts。</translation>
    </message>
    <message>
        <source>Fine-tuning, epoch %1 of %2</source>
        <translation>微调中，第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>The network&apos;s input would be %1 x %2 pixels; the limit is 16 megapixels.</source>
        <translation>网络输入将为 %1 x %2 像素；上限为 1600 万像素。</translation>
    </message>
    <message>
        <source>The photo is resized to %1 x %2 pixels, which is smaller than the crop.</source>
        <translation>照片被缩放为 %1 x %2 像素，小于裁剪区域。</translation>
    </message>
    <message>
        <source>This is not a head made by rootscope train.</source>
        <translation>这不是由 rootscope train 生成的分类头。</translation>
    </message>
    <message>
        <source>This head was saved by a newer Rootscope. Update to open it.</source>
        <translation>此分类头由较新版本的 Rootscope 保存。请更新后再打开。</translation>
    </message>
    <message>
        <source>The file is damaged: %1.</source>
        <translation>文件已损坏：%1。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>The file does not say how its input is scaled, and ViTs differ in that. Give --mean and --std: 0.5 and 0.5, or imagenet for both.</source>
        <translation>文件未说明输入如何缩放，而各种 ViT 在这一点上并不相同。请给出 --mean 和 --std：0.5 和 0.5，或两者均为 imagenet。</translation>
    </message>
    <message>
        <source>This head belongs to the model %1. The weights of %2 are not the ones that it was trained on.</source>
        <translation>此分类头属于模型 %1。%2 的权重不是训练它时所用的权重。</translation>
    </message>
    <message>
        <source>The head takes features of %1 channels, but these have %2.</source>
        <translation>分类头需要 %1 个通道的特征，而这些特征有 %2 个通道。</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <translation>正在为 %1 计时</translation>
    </message>
    <message>
        <source>Drawing sketches (%1)</source>
        <translation>正在抽取草图（%1）</translation>
    </message>
    <message>
        <source>Training needs readable photos of at least two classes.</source>
        <translation>训练至少需要两个类别的可读照片。</translation>
    </message>
    <message>
        <source>A TorchScript or ONNX model cannot be fine-tuned.</source>
        <translation>TorchScript 或 ONNX 模型无法微调。</translation>
    </message>
    <message>
        <source>There is no device %1: the last is cuda:%2.</source>
        <translation>没有设备 %1：最后一个是 cuda:%2。</translation>
    </message>
    <message>
        <source>The file lists %1 names, but the classifier has %2 classes.</source>
        <translation>文件列出了 %1 个名称，但分类器有 %2 个类别。</translation>
    </message>
    <message>
        <source>Line %1 is not a number followed by a value.</source>
        <translation>第 %1 行不是“编号加取值”的形式。</translation>
    </message>
    <message>
        <source>There is no line for %1.</source>
        <translation>没有对应 %1 的行。</translation>
    </message>
    <message>
        <source>The file is missing, or has no readable “%1”.</source>
        <translation>文件缺失，或没有可读取的“%1”。</translation>
    </message>
    <message>
        <source>It is not clear which column holds the labels. Head it “label”.</source>
        <translation>无法确定哪一列是标签。请将其列名设为“label”。</translation>
    </message>
    <message>
        <source>The row “%1” needs a path, a label and, if there is a split column, train, val or test.</source>
        <translation>行“%1”需要路径和标签；若有划分列，还需要 train、val 或 test。</translation>
    </message>
    <message>
        <source>No labelled photos were found. Give a folder with a folder for each class, or a CSV file of paths and labels.</source>
        <translation>未找到带标签的照片。请提供每个类别一个子文件夹的文件夹，或含路径和标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be made: %1.</source>
        <translation>无法创建文件夹：%1。</translation>
    </message>
    <message>
        <source>The folder cannot be read: %1.</source>
        <translation>无法读取文件夹：%1。</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no public model of this name (HTTP %1). For a private or gated model, set HF_TOKEN.</source>
        <translation>文件不存在，模型库中也没有此名称的公开模型（HTTP %1）。私有或受限模型请设置 HF_TOKEN。</translation>
    </message>
    <message>
        <source>The model hub cannot be reached (%1). To use a local file instead, choose File &gt; Open, or pass --model FILE.</source>
        <translation>无法连接模型库（%1）。若要使用本地文件，请选择“文件 &gt; 打开”，或传入 --model FILE。</translation>
    </message>
    <message>
        <source>The download cannot be written to %1: %2.</source>
        <translation>无法将下载内容写入 %1：%2。</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 MB)</source>
        <translation>正在下载 %1（%2 MB）</translation>
    </message>
    <message>
        <source>The download of %1 does not match its checksum, and was thrown away. Try again.</source>
        <translation>下载的 %1 与校验和不符，已被丢弃。请重试。</translation>
    </message>
    <message>
        <source>The weights, or some shards of them, are not there.</source>
        <translation>权重或其部分分片缺失。</translation>
    </message>
    <message>
        <source>There is no such file, and the hub has no weights under this name.</source>
        <translation>文件不存在，模型库中也没有此名称的权重。</translation>
    </message>
    <message>
        <source>The .npy header has no readable “%1”.</source>
        <translation>.npy 文件头中没有可读取的“%1”。</translation>
    </message>
    <message>
        <source>The array&apos;s shape is (%1); the limit is 536 million values.</source>
        <translation>数组的形状为 (%1)；上限为 5.36 亿个值。</translation>
    </message>
    <message>
        <source>The file is truncated.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>This is not a .npy file.</source>
        <translation>这不是 .npy 文件。</translation>
    </message>
    <message>
        <source>The array&apos;s type is %1. Save it as float16, float32 or float64.</source>
        <translation>数组的类型为 %1。请另存为 float16、float32 或 float64。</translation>
    </message>
    <message>
        <source>OpenCV cannot run this ONNX model&apos;s operator %1. Export it as TorchScript instead.</source>
        <translation>OpenCV 无法运行此 ONNX 模型的算子 %1。请改为导出 TorchScript。</translation>
    </message>
    <message>
        <source>OpenCV cannot run this ONNX model: %1</source>
        <translation>OpenCV 无法运行此 ONNX 模型：%1</translation>
    </message>
    <message>
        <source>The photo has %1 x %2 pixels; the limit is 250 megapixels.</source>
        <translation>照片为 %1 x %2 像素；上限为 2.5 亿像素。</translation>
    </message>
    <message>
        <source>This is not a photo in a format that Rootscope reads.</source>
        <translation>这不是 Rootscope 能读取的照片格式。</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged, or in a rare coding such as 12-bit JPEG.</source>
        <translation>%1 数据不完整、已损坏，或采用了少见的编码（如 12 位 JPEG）。</translation>
    </message>
    <message>
        <source>The file is damaged: the size of %1 does not fit its shape.</source>
        <translation>文件已损坏：%1 的大小与其形状不符。</translation>
    </message>
    <message>
        <source>This is not a model in a format that Rootscope reads.</source>
        <translation>这不是 Rootscope 能读取的模型格式。</translation>
    </message>
    <message>
        <source>The file is damaged: its header claims %1 bytes.</source>
        <translation>文件已损坏：文件头声称有 %1 字节。</translation>
    </message>
    <message>
        <source>The text is not in UTF-8. Save it as UTF-8.</source>
        <translation>文本不是 UTF-8 编码。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>A quotation mark is opened in row %1 and never closed.</source>
        <translation>第 %1 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>The zip archive is truncated or damaged, or is not one of PyTorch&apos;s.</source>
        <translation>zip 归档不完整、已损坏，或不是 PyTorch 的归档。</translation>
    </message>
    <message>
        <source>The checkpoint was compressed after it was saved. Open it in PyTorch, and save it again.</source>
        <translation>检查点在保存后被压缩过。请在 PyTorch 中打开并重新保存。</translation>
    </message>
    <message>
        <source>Iterating in %1</source>
        <translation>正在以 %1 迭代</translation>
    </message>
    <message>
        <source>This is a variant that Rootscope cannot run: it has no use for %1. Export it as TorchScript or ONNX, or save its features as a .npy file.</source>
        <translation>Rootscope 无法运行此变体：它用不到 %1。请导出为 TorchScript 或 ONNX，或将其特征保存为 .npy 文件。</translation>
    </message>
    <message>
        <source>The architecture is not ResNet, VGG, ConvNeXt, ViT or DINOv2. The file holds %1 tensors, such as %2. Export the model as TorchScript or ONNX, or save its features as a .npy file.</source>
        <translation>该架构不是 ResNet、VGG、ConvNeXt、ViT 或 DINOv2。文件含 %1 个张量，例如 %2。请将模型导出为 TorchScript 或 ONNX，或将其特征保存为 .npy 文件。</translation>
    </message>
    <message>
        <source>The model has no layer %1. Its layers are %2.</source>
        <translation>模型没有层 %1。它的层有：%2。</translation>
    </message>
    <message>
        <source>The model gives NaN or infinity, first at %1.</source>
        <translation>模型输出 NaN 或无穷大，最早出现在 %1。</translation>
    </message>
    <message>
        <source>The model gives no feature map of shape (1, D, H, W). Export it so that it returns one, alone or with its logits.</source>
        <translation>模型没有输出形状为 (1, D, H, W) 的特征图。请重新导出，使其单独或连同 logits 返回特征图。</translation>
    </message>
    <message>
        <source>The TorchScript model failed: %1</source>
        <translation>TorchScript 模型运行失败：%1</translation>
    </message>
    <message>
        <source>This variant of the architecture is not supported (%1). Export it as TorchScript or ONNX.</source>
        <translation>不支持此架构变体（%1）。请导出为 TorchScript 或 ONNX。</translation>
    </message>
    <message>
        <source>The file does not say whether its last stage has stride 1, as mpncovresnet&apos;s has. Give --stride 16 if so, or else --stride 32.</source>
        <translation>文件未说明最后一个阶段的步长是否像 mpncovresnet 那样为 1。若是，请给出 --stride 16，否则给出 --stride 32。</translation>
    </message>
    <message>
        <source>The classifier takes %1 values, which suggests a sketch, but the file does not say how it was drawn. Give --origin fast-mpn-cov or --origin hawkeye.</source>
        <translation>分类器接收 %1 个值，像是草图，但文件未说明其抽取方式。请给出 --origin fast-mpn-cov 或 --origin hawkeye。</translation>
    </message>
    <message>
        <source>The model&apos;s tensor %1 has an unexpected shape, %2.</source>
        <translation>模型张量 %1 的形状异常：%2。</translation>
    </message>
    <message>
        <source>The file does not say how many attention heads the model has. Give their number with --heads.</source>
        <translation>文件未说明模型有多少个注意力头。请用 --heads 给出。</translation>
    </message>
    <message>
        <source>The model lacks the tensor %1.</source>
        <translation>模型缺少张量 %1。</translation>
    </message>
    <message>
        <source>Pseudo root</source>
        <translation>伪平方根</translation>
    </message>
    <message>
        <source>Fast root</source>
        <translation>快速平方根</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>There is no method named %1.</source>
        <translation>没有名为 %1 的方法。</translation>
    </message>
    <message>
        <source>This method normalises the pooled matrix, so there are no locations to take the mean of.</source>
        <translation>此方法归一化的是池化后的矩阵，因此没有可供求平均的位置。</translation>
    </message>
    <message>
        <source>The gradient is no longer finite. Try a lower learning rate.</source>
        <translation>梯度不再是有限值。请尝试更低的学习率。</translation>
    </message>
    <message>
        <source>Fitting the classifier</source>
        <translation>正在拟合分类器</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full, so the work has moved to the CPU.</source>
        <translation>GPU 显存已满，计算已转到 CPU。</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Try again.</source>
        <translation>文件在读取过程中发生了变化。请重试。</translation>
    </message>
    <message>
        <source>This needs about %1 MB of memory, and only %2 MB may be used.</source>
        <translation>这需要约 %1 MB 内存，但只能使用 %2 MB。</translation>
    </message>
    <message>
        <source>The file has %1 MB; the limit for its kind is %2 MB.</source>
        <translation>该文件有 %1 MB；此类文件的上限为 %2 MB。</translation>
    </message>
    <message>
        <source>The largest feature is %1, which is outside the range of float32. Scale the features.</source>
        <translation>最大的特征数值为 %1，超出 float32 的范围。请缩放特征。</translation>
    </message>
    <message>
        <source>The file is damaged: it lacks “%1”.</source>
        <translation>文件已损坏：缺少“%1”。</translation>
    </message>
    <message>
        <source>This head is of version 1, and knows its training photos only by name and size. One that was renamed or edited may be scored, and a new one that matches is left out. Train it again to be sure.</source>
        <translation>此分类头为第 1 版，只按文件名和大小识别训练照片。改名或编辑过的照片可能被计分，名称和大小相同的新照片会被排除。请重新训练以确保无误。</translation>
    </message>
    <message>
        <source>It is one of the training photos.</source>
        <translation>它是训练照片之一。</translation>
    </message>
    <message>
        <source>All %1 photos to be scored are training photos, so none is left. Give other photos.</source>
        <translation>待评估的 %1 张照片全是训练照片，没有可用的照片。请提供其他照片。</translation>
    </message>
    <message>
        <source>Every photo to be scored is in two classes at once, so none is left.</source>
        <translation>待评估的每张照片都同时属于两个类别，没有可用的照片。</translation>
    </message>
    <message>
        <source>Reading %1 photos</source>
        <translation>正在读取 %1 张照片</translation>
    </message>
    <message>
        <source>The same photo is in another class, as %1.</source>
        <translation>同一张照片还出现在另一类别中：%1。</translation>
    </message>
    <message>
        <source>It is the same photo as %1.</source>
        <translation>它与 %1 是同一张照片。</translation>
    </message>
    <message>
        <source>It is in no class&apos;s folder.</source>
        <translation>它不在任何类别的文件夹中。</translation>
    </message>
    <message>
        <source>The folder %1 holds no photos.</source>
        <translation>文件夹 %1 中没有照片。</translation>
    </message>
    <message>
        <source>The folders are named as a split, but have no folders of classes in them. Sort the photos into such folders, or give a CSV file of paths and labels.</source>
        <translation>这些文件夹按数据划分命名，但其中没有类别文件夹。请把照片放入类别文件夹，或提供包含路径和标签的 CSV 文件。</translation>
    </message>
    <message>
        <source>The 20-pixel copyright banner is cut from the bottom of each photo.</source>
        <translation>已裁去每张照片底部 20 像素的版权横幅。</translation>
    </message>
    <message>
        <source>cars_annos.mat labels the photos of a folder car_ims, which is not there. For cars_train and cars_test, which are numbered otherwise, add cars_train_annos.mat and cars_test_annos_withlabels.mat.</source>
        <translation>cars_annos.mat 标注的是 car_ims 文件夹中的照片，但该文件夹不存在。cars_train 和 cars_test 的编号不同，请添加 cars_train_annos.mat 和 cars_test_annos_withlabels.mat。</translation>
    </message>
    <message>
        <source>Without cars_test_annos_withlabels.mat the test photos have no labels, so only cars_train is used, and scores are not those of the official split.</source>
        <translation>缺少 cars_test_annos_withlabels.mat 时测试照片没有标签，因此只使用 cars_train，得分并非官方划分下的得分。</translation>
    </message>
    <message>
        <source>Photos are in column %1, labels in %2, and the split in %3.</source>
        <translation>照片在 %1 列，标签在 %2 列，划分在 %3 列。</translation>
    </message>
    <message>
        <source>Photos are in column %1, and labels in %2.</source>
        <translation>照片在 %1 列，标签在 %2 列。</translation>
    </message>
    <message>
        <source>“%1” is taken for the class “%2”.</source>
        <translation>“%1”被视为类别“%2”。</translation>
    </message>
    <message>
        <source>For training: %1. For testing: %2.</source>
        <translation>用于训练：%1。用于测试：%2。</translation>
    </message>
    <message>
        <source>ROOTSCOPE_CACHE_GB is “%1”, which is not a number of gigabytes, such as 50.</source>
        <translation>ROOTSCOPE_CACHE_GB 为“%1”，不是以 GB 计的数字（例如 50）。</translation>
    </message>
    <message>
        <source>The name is not in UTF-8. Rename the file or its folder.</source>
        <translation>名称不是 UTF-8 编码。请重命名该文件或其文件夹。</translation>
    </message>
    <message>
        <source>Part of the file could not be read. Check its disk, and try again.</source>
        <translation>文件的一部分无法读取。请检查磁盘后重试。</translation>
    </message>
    <message>
        <source>The file has %1 pages or frames, of which only the first is used.</source>
        <translation>文件有 %1 页或帧，只使用第一页。</translation>
    </message>
    <message>
        <source>Pixel values in the range %1 are scaled to full brightness.</source>
        <translation>范围 %1 内的像素值已缩放到完整亮度范围。</translation>
    </message>
    <message>
        <source>The %1 data is truncated, damaged or in a rare coding: %2.</source>
        <translation>%1 数据被截断、已损坏或采用了罕见的编码：%2。</translation>
    </message>
    <message>
        <source>This photo is in HDR (PQ or HLG), whose look depends on the screen. Export it as SDR.</source>
        <translation>这张照片是 HDR（PQ 或 HLG），其显示效果取决于屏幕。请导出为 SDR。</translation>
    </message>
    <message>
        <source>Further channels are not used: %1.</source>
        <translation>未使用的其他通道数：%1。</translation>
    </message>
    <message>
        <source>This is a camera&apos;s raw file, or holds only a preview. Export it as TIFF or JPEG.</source>
        <translation>这是相机的 RAW 文件，或只含预览图。请导出为 TIFF 或 JPEG。</translation>
    </message>
    <message>
        <source>This is a workbook or an archive, not text. Save a workbook as “CSV UTF-8”, and unpack an archive.</source>
        <translation>这是工作簿或压缩包，不是文本。请将工作簿另存为“CSV UTF-8”，或将压缩包解压。</translation>
    </message>
    <message>
        <source>This TIFF has samples of %1 bits, which Rootscope does not read.</source>
        <translation>此 TIFF 的采样为 %1 位，Rootscope 无法读取。</translation>
    </message>
    <message>
        <source>This TIFF holds complex numbers. Save their magnitude instead.</source>
        <translation>此 TIFF 含有复数。请改为保存其模。</translation>
    </message>
    <message>
        <source>This is a TorchScript program, which can do whatever you can. To run it, give its path as the model: %1</source>
        <translation>这是一个 TorchScript 程序，它能做您能做的任何事。若要运行，请将其路径指定为模型：%1</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as a CUDA library does not load (%1). Fetch them with rootscope-fetch-cuda, or in a clone with ./run.</source>
        <translation>无法使用 GPU：某个 CUDA 库无法加载（%1）。请用 rootscope-fetch-cuda 获取，或在克隆的仓库中运行 ./run。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as this run began on the CPU. Start Rootscope again.</source>
        <translation>无法使用 GPU：本次运行是在 CPU 上开始的。请重新启动 Rootscope。</translation>
    </message>
    <message>
        <source>CUDA is not available, as there is no NVIDIA driver. Choose the device auto or cpu.</source>
        <translation>CUDA 不可用：没有 NVIDIA 驱动程序。请选择设备 auto 或 cpu。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver does not start (%1). If it was just updated, restart the machine; otherwise see what nvidia-smi says.</source>
        <translation>无法使用 GPU：其驱动程序无法启动（%1）。如果刚更新过驱动程序，请重启计算机；否则请查看 nvidia-smi 的输出。</translation>
    </message>
    <message>
        <source>CUDA is not available, as the driver shows no card. See CUDA_VISIBLE_DEVICES, or choose the device auto or cpu.</source>
        <translation>CUDA 不可用：驱动程序未显示任何显卡。请检查 CUDA_VISIBLE_DEVICES，或选择设备 auto 或 cpu。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as the %1 has compute capability %2, and CUDA 13 needs 7.5 (GTX 16, RTX 20, T4) or later.</source>
        <translation>无法使用 GPU：%1 的计算能力为 %2，而 CUDA 13 需要 7.5（GTX 16、RTX 20、T4）或更高。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its driver supports CUDA %1, not 13. Install NVIDIA&apos;s driver 580 or later.</source>
        <translation>无法使用 GPU：其驱动程序支持 CUDA %1，而非 13。请安装 NVIDIA 580 或更高版本的驱动程序。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as it failed its check against the CPU (%1). Update its driver, and check it again with rootscope doctor.</source>
        <translation>无法使用 GPU：它未通过与 CPU 的对照检查（%1）。请更新驱动程序，然后用 rootscope doctor 重新检查。</translation>
    </message>
    <message>
        <source>The GPU cannot be used, as its memory is full. nvidia-smi shows what is using it.</source>
        <translation>无法使用 GPU：显存已满。可用 nvidia-smi 查看占用情况。</translation>
    </message>
    <message>
        <source>Starting the GPU</source>
        <translation>正在启动 GPU</translation>
    </message>
    <message>
        <source>The GPU failed (%1), so the work has moved to the CPU.</source>
        <translation>GPU 出错（%1），因此已改用 CPU。</translation>
    </message>
    <message>
        <source>The precision tf32 exists only on a GPU of compute capability 8.0 or later.</source>
        <translation>tf32 精度仅适用于计算能力 8.0 或更高的 GPU。</translation>
    </message>
    <message>
        <source>A TorchScript or ONNX model cannot be run in tf32. Choose fp32, bf16 or fp16.</source>
        <translation>TorchScript 或 ONNX 模型无法以 tf32 运行。请选择 fp32、bf16 或 fp16。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”不属于 %2。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>RMS of a block</source>
        <translation>块的均方根</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>幅值</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>之前：%1</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>之后：%1</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Share in direction %1</source>
        <translation>方向 %1 的占比</translation>
    </message>
    <message>
        <source>Share in directions %1–%2</source>
        <translation>方向 %1–%2 的占比</translation>
    </message>
    <message>
        <source>Cosine with the marked location</source>
        <translation>与标记位置的余弦</translation>
    </message>
    <message>
        <source>Singular vector</source>
        <translation>奇异向量</translation>
    </message>
    <message>
        <source>Gain: B over A</source>
        <translation>增益：B 比 A</translation>
    </message>
    <message>
        <source>Gain: after over before</source>
        <translation>增益：之后比之前</translation>
    </message>
    <message>
        <source>Each divided by its RMS</source>
        <translation>各自除以其均方根</translation>
    </message>
    <message>
        <source>Control: plain square root</source>
        <translation>对照：直接开平方</translation>
    </message>
    <message>
        <source>Correlation with the gain: %1</source>
        <translation>与增益的相关系数：%1</translation>
    </message>
    <message>
        <source>Contribution to the logit</source>
        <translation>对 logit 的贡献</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
    <message>
        <source>Evidence: %1</source>
        <translation>证据：%1</translation>
    </message>
    <message>
        <source>These sum to %1</source>
        <translation>总和为 %1</translation>
    </message>
    <message>
        <source>Direction %1</source>
        <translation>方向 %1</translation>
    </message>
    <message>
        <source>Median and quartiles of %1 images</source>
        <translation>%1 张图像的中位数与四分位数</translation>
    </message>
    <message>
        <source>Iterations ~{k}</source>
        <translation>迭代次数 ~{k}</translation>
    </message>
    <message>
        <source>Direction ~{i}</source>
        <translation>方向 ~{i}</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Classes by iterations</source>
        <translation>类别随迭代的变化</translation>
    </message>
    <message>
        <source>As trained: %1</source>
        <translation>与训练时一致：%1</translation>
    </message>
    <message>
        <source>This needs a trained head</source>
        <translation>需要已训练的分类头</translation>
    </message>
    <message>
        <source>Error to exact</source>
        <translation>与精确解的误差</translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>矩阵乘法次数</translation>
    </message>
    <message>
        <source>Time on %1 (ms)</source>
        <translation>%1 上的耗时（毫秒）</translation>
    </message>
    <message>
        <source>In brackets, the size of the matrices iterated on</source>
        <translation>括号内为所迭代矩阵的大小</translation>
    </message>
    <message>
        <source>Singular value ~{σ}_{~{i}}</source>
        <translation>奇异值 ~{σ}_{~{i}}</translation>
    </message>
    <message>
        <source>before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>after</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>exact</source>
        <translation>精确</translation>
    </message>
    <message>
        <source>Rank %1, effective %2</source>
        <translation>秩 %1，有效秩 %2</translation>
    </message>
    <message>
        <source>Condition number %1</source>
        <translation>条件数 %1</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>奇异值谱</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>to exact</source>
        <translation>对精确解</translation>
    </message>
    <message>
        <source>Of the pseudo root, for comparison</source>
        <translation>伪平方根的收敛，供比较</translation>
    </message>
    <message>
        <source>Convergence</source>
        <translation>收敛</translation>
    </message>
    <message>
        <source>residual %1</source>
        <translation>残差 %1</translation>
    </message>
    <message>
        <source>%1 from exact</source>
        <translation>距精确解 %1</translation>
    </message>
    <message>
        <source>Energy of the marked location</source>
        <translation>标记位置的能量</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Classes before</source>
        <translation>归一化前的类别</translation>
    </message>
    <message>
        <source>The head&apos;s unnormalised twin</source>
        <translation>未归一化的对照分类头</translation>
    </message>
    <message>
        <source>Classes after</source>
        <translation>归一化后的类别</translation>
    </message>
    <message>
        <source>There is no classifier</source>
        <translation>没有分类器</translation>
    </message>
    <message>
        <source>By the model&apos;s own classifier, which normalisation does not affect</source>
        <translation>来自模型自带的分类器，不受归一化影响</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Dimension</source>
        <translation>维度</translation>
    </message>
    <message>
        <source>Relative RMS error</source>
        <translation>相对均方根误差</translation>
    </message>
    <message>
        <source>Sketch error</source>
        <translation>草图误差</translation>
    </message>
    <message>
        <source>Of the pooled matrix&apos;s squared norm, over 16 seeds</source>
        <translation>池化矩阵范数平方的误差，16 个种子</translation>
    </message>
    <message>
        <source>Precision study</source>
        <translation>精度研究</translation>
    </message>
    <message>
        <source>The unguarded matrix iteration; a curve ends where it diverges</source>
        <translation>未加保护的矩阵迭代；曲线在发散处终止</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>The heatmaps of a row share one colour scale.</source>
        <translation>同一行的热图共用一个色标。</translation>
    </message>
    <message>
        <source>All heatmaps share one colour scale.</source>
        <translation>所有热图共用一个色标。</translation>
    </message>
    <message>
        <source>centred</source>
        <translation>已中心化</translation>
    </message>
    <message>
        <source>not centred</source>
        <translation>未中心化</translation>
    </message>
    <message>
        <source>last layer</source>
        <translation>最后一层</translation>
    </message>
    <message>
        <source>So many panels do not fit legibly on this page. Choose a wider page, or fewer rows or images per page.</source>
        <translation>面板过多，无法在此页面上清晰显示。请选择更宽的页面，或减少每页的行数或图像数。</translation>
    </message>
    <message>
        <source>%1: A figure&apos;s name must end in .pdf, .svg, .png or .tiff.</source>
        <translation>%1：图的文件名必须以 .pdf、.svg、.png 或 .tiff 结尾。</translation>
    </message>
    <message>
        <source>This file is one of the inputs, so it is not overwritten. Choose another name.</source>
        <translation>此文件是输入之一，因此不会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Compare Methods</source>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Pooling</source>
        <translation>池化</translation>
    </message>
    <message>
        <source>Save the Table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>种子数</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>A folder for each class, a CSV file, CUB, Aircraft or Cars</source>
        <translation>每类一个文件夹、CSV 文件、CUB、Aircraft 或 Cars</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The work is not finished. Stop and close?</source>
        <translation>任务尚未完成。要停止并关闭吗？</translation>
    </message>
    <message>
        <source>Cancelled. What was done is kept for the next run.</source>
        <translation>已取消。已完成的部分会留给下次运行。</translation>
    </message>
    <message>
        <source>Evaluate the Head</source>
        <translation>评估分类头</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Average each photo with its mirror image</source>
        <translation>将每张照片与其镜像的结果取平均</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Worst mistakes</source>
        <translation>最严重的错误</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>误判为</translation>
    </message>
    <message>
        <source>The folder is not writable.</source>
        <translation>文件夹不可写。</translation>
    </message>
    <message>
        <source>%1: %2 classes, %3 training and %4 test photos.</source>
        <translation>%1：%2 个类别，%3 张训练照片，%4 张测试照片。</translation>
    </message>
    <message>
        <source>It has no split, so a fifth of each class is kept for testing.</source>
        <translation>数据集没有划分，因此每个类别留出五分之一用于测试。</translation>
    </message>
    <message>
        <source>Trained on %1 photos, with %2 values each. Leave-one-out accuracy on the frozen network: %3, and %4 without normalisation.</source>
        <translation>已用 %1 张照片训练，每张 %2 个值。冻结网络上的留一法准确率为 %3，不归一化时为 %4。</translation>
    </message>
    <message>
        <source>Fine-tuning took the loss from %1 in the first epoch to %2 in the last.</source>
        <translation>微调使损失从第一轮的 %1 变为最后一轮的 %2。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>准确率（%）</translation>
    </message>
    <message>
        <source>p against the best</source>
        <translation>对最优者的 p 值</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>ms per photo</source>
        <translation>毫秒/张</translation>
    </message>
    <message>
        <source>Train a Head</source>
        <translation>训练分类头</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>No: keep the network frozen</source>
        <translation>否：保持网络冻结</translation>
    </message>
    <message>
        <source>As Xu et al. for VGG and ResNet</source>
        <translation>按 Xu 等人对 VGG 和 ResNet 的方案</translation>
    </message>
    <message>
        <source>As Xu et al. for iSQRT</source>
        <translation>按 Xu 等人对 iSQRT 的方案</translation>
    </message>
    <message>
        <source>As Gou et al. for MoNet</source>
        <translation>按 Gou 等人对 MoNet 的方案</translation>
    </message>
    <message>
        <source>From the window</source>
        <translation>来自主窗口</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>The curves appear here as training goes on.</source>
        <translation>训练过程中曲线将显示在此处。</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Leave-one-out, on the training photos</source>
        <translation>训练照片上的留一法</translation>
    </message>
    <message>
        <source>Fine-tuning</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>There are no photos or feature files directly in this folder.</source>
        <translation>此文件夹下没有照片或特征文件。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” is not %2 numbers with commas between them.</source>
        <translation>“%1”不是用逗号分隔的 %2 个数。</translation>
    </message>
    <message>
        <source>%1, one column</source>
        <translation>%1，单栏</translation>
    </message>
    <message>
        <source>%1, full width</source>
        <translation>%1，通栏</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>幻灯片，16:9</translation>
    </message>
    <message>
        <source>“%1” is not a page. Give a name such as ieee-column, or a width from 40mm to 1000mm.</source>
        <translation>“%1”不是页面。请给出 ieee-column 之类的名称，或 40mm 到 1000mm 的宽度。</translation>
    </message>
    <message>
        <source>This is not a recipe, or it is damaged.</source>
        <translation>这不是配方，或配方已损坏。</translation>
    </message>
    <message>
        <source>This recipe was saved by a newer Rootscope. Update to open it.</source>
        <translation>此配方由较新版本的 Rootscope 保存。请更新后再打开。</translation>
    </message>
    <message>
        <source>This figure carries no recipe. Only those that Rootscope exported, and nothing has rewritten, do.</source>
        <translation>此图不含配方。只有由 Rootscope 导出且未被改写的图才含有配方。</translation>
    </message>
    <message>
        <source>The file has changed since the recipe was saved.</source>
        <translation>配方保存之后，该文件已被更改。</translation>
    </message>
    <message>
        <source>The file has been moved or deleted.</source>
        <translation>文件已被移动或删除。</translation>
    </message>
    <message>
        <source>The region %1 does not lie within the photo.</source>
        <translation>区域 %1 不在照片范围内。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A name on the Hugging Face hub, a folder, or a file of weights.</source>
        <translation>Hugging Face 模型库中的名称、文件夹或权重文件。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>The feature map that becomes X: D channels at N = H × W locations, divided by √N. The last one unless named.</source>
        <translation>作为 X 的特征图：N = H × W 个位置上的 D 个通道，除以 √N。未指定时取最后一个。</translation>
    </message>
    <message>
        <source>The network&apos;s input in pixels: one number, or WxH.</source>
        <translation>网络输入的像素尺寸：一个数，或“宽x高”。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适配</translation>
    </message>
    <message>
        <source>Stretch the photo to the size as Xu et al. do, crop its centre, or keep its aspect ratio with the size as its short side.</source>
        <translation>像 Xu 等人那样把照片拉伸到该尺寸、裁剪其中心，或保持宽高比并以该尺寸为短边。</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拉伸</translation>
    </message>
    <message>
        <source>Centre crop</source>
        <translation>中心裁剪</translation>
    </message>
    <message>
        <source>Keep aspect</source>
        <translation>保持宽高比</translation>
    </message>
    <message>
        <source>Resize to</source>
        <translation>缩放至</translation>
    </message>
    <message>
        <source>The short side, or WxH, before the centre is cropped. 512x512 is the paper&apos;s protocol for aircraft.</source>
        <translation>中心裁剪之前的短边或“宽x高”。512x512 是论文对飞机数据集的做法。</translation>
    </message>
    <message>
        <source>Just enough</source>
        <translation>刚好覆盖</translation>
    </message>
    <message>
        <source>Resampling</source>
        <translation>重采样</translation>
    </message>
    <message>
        <source>How the photo is resized. Both are antialiased.</source>
        <translation>照片的缩放方式。两者都带抗锯齿。</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>The part of the photo to analyse: left, top, width and height, as fractions.</source>
        <translation>要分析的照片区域：左、上、宽、高，以比例表示。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精度</translation>
    </message>
    <message>
        <source>The network&apos;s number format. Half types are widened to fp32 before the Gram matrix, and the spectrum is always fp64.</source>
        <translation>网络的数值格式。半精度在计算 Gram 矩阵前扩展为 fp32，奇异值谱始终用 fp64。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>auto, cpu, cuda or cuda:N. Automatic takes a GPU where there is one.</source>
        <translation>auto、cpu、cuda 或 cuda:N。“自动”在有 GPU 时使用 GPU。</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>取自文件</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>分类头</translation>
    </message>
    <message>
        <source>A classifier made by rootscope train. Its model and settings become the defaults.</source>
        <translation>由 rootscope train 生成的分类器。其模型和设置将成为默认值。</translation>
    </message>
    <message>
        <source>Class names</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>A text, CSV or JSON file that names the classifier&apos;s classes.</source>
        <translation>列出分类器各类别名称的文本、CSV 或 JSON 文件。</translation>
    </message>
    <message>
        <source>Input mean</source>
        <translation>输入均值</translation>
    </message>
    <message>
        <source>Subtracted from red, green and blue, which run from 0 to 1: one number, three, or imagenet.</source>
        <translation>从取值 0 到 1 的红、绿、蓝中减去：一个数、三个数或 imagenet。</translation>
    </message>
    <message>
        <source>Input deviation</source>
        <translation>输入标准差</translation>
    </message>
    <message>
        <source>What they are then divided by: one number, three, or imagenet.</source>
        <translation>随后所除的数：一个数、三个数或 imagenet。</translation>
    </message>
    <message>
        <source>Stride</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Pixels for each cell of the last feature map: 16 for a ResNet whose last stage has stride 1, or a bilinear VGG without its last pooling.</source>
        <translation>最后一个特征图每个单元对应的像素数：最后阶段步长为 1 的 ResNet，或去掉最后池化层的双线性 VGG 为 16。</translation>
    </message>
    <message>
        <source>Attention heads</source>
        <translation>注意力头数</translation>
    </message>
    <message>
        <source>Of a transformer that has no configuration file and is not of a published size.</source>
        <translation>用于没有配置文件且非公开规格的 Transformer。</translation>
    </message>
    <message>
        <source>Trained with</source>
        <translation>训练代码</translation>
    </message>
    <message>
        <source>The code that a second-order checkpoint comes from, which decides its pooling.</source>
        <translation>二阶检查点所出自的代码，决定其池化方式。</translation>
    </message>
    <message>
        <source>With X = Q Σ Vᵀ, the pseudo square root is L = Q Σ^½ Vᵀ, so that L Lᵀ = (X Xᵀ)^½.</source>
        <translation>设 X = Q Σ Vᵀ，伪平方根为 L = Q Σ^½ Vᵀ，因而 L Lᵀ = (X Xᵀ)^½。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Updates in each run of Newton-Schulz: T = (3I − Z Y) / 2, Y ← Y T, Z ← T Z.</source>
        <translation>每轮 Newton-Schulz 的更新次数：T = (3I − Z Y) / 2，Y ← Y T，Z ← T Z。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>p in Q Σᵖ Vᵀ, for the exact method: 1 changes nothing, 0.5 is the pseudo square root, and 0 whitens.</source>
        <translation>精确方法中 Q Σᵖ Vᵀ 的 p：1 不作改变，0.5 为伪平方根，0 为白化。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>The relative distance from the exact result at which fast-root stops.</source>
        <translation>fast-root 停止时与精确结果的相对距离。</translation>
    </message>
    <message>
        <source>Centre the features</source>
        <translation>特征中心化</translation>
    </message>
    <message>
        <source>Subtract the mean over locations from each channel: xₙ − (1/N) ∑ xₙ.</source>
        <translation>从每个通道减去其在各位置上的均值：xₙ − (1/N) ∑ xₙ。</translation>
    </message>
    <message>
        <source>How L Lᵀ becomes the descriptor that a classifier is given.</source>
        <translation>L Lᵀ 如何变成交给分类器的描述子。</translation>
    </message>
    <message>
        <source>Method&apos;s own</source>
        <translation>方法默认</translation>
    </message>
    <message>
        <source>The length of a sketch: 8192, or 10000 for MoNet.</source>
        <translation>草图的长度：8192，MoNet 为 10000。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>One seed gives the same sketch on every machine.</source>
        <translation>同一种子在任何机器上都给出相同的草图。</translation>
    </message>
    <message>
        <source>Full bilinear</source>
        <translation>完整双线性</translation>
    </message>
    <message>
        <source>Upper triangle</source>
        <translation>上三角</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Colour map</source>
        <translation>色图</translation>
    </message>
    <message>
        <source>All are perceptually uniform. A heatmap shows the norm ‖xₙ‖ of each location&apos;s features.</source>
        <translation>均为感知均匀的色图。热图显示每个位置特征的范数 ‖xₙ‖。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Of the heatmap over the photo, from 0 to 1.</source>
        <translation>热图叠加在照片上的不透明度，0 到 1。</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元</translation>
    </message>
    <message>
        <source>Draw each location as a square, or blend between them.</source>
        <translation>将每个位置画成方块，或在位置之间平滑过渡。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Clipping</source>
        <translation>截断</translation>
    </message>
    <message>
        <source>The percentage of cells at each end that the colour scale leaves out.</source>
        <translation>色标在两端各略去的单元百分比。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>色标</translation>
    </message>
    <message>
        <source>Which heatmaps share a colour scale. Where their units differ, each is first divided by its root mean square.</source>
        <translation>哪些热图共用色标。单位不同时，各自先除以其均方根。</translation>
    </message>
    <message>
        <source>Per panel</source>
        <translation>按面板</translation>
    </message>
    <message>
        <source>Per row</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Whole figure</source>
        <translation>整幅图</translation>
    </message>
    <message>
        <source>Heatmaps</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>What the overview&apos;s top row shows.</source>
        <translation>总览最上一行显示的内容。</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Wipe</source>
        <translation>擦除对比</translation>
    </message>
    <message>
        <source>Pooled</source>
        <translation>池化矩阵</translation>
    </message>
    <message>
        <source>Third plot</source>
        <translation>第三幅图</translation>
    </message>
    <message>
        <source>What stands beside the spectrum and the convergence curve. The solvers template takes its axis from this.</source>
        <translation>显示在奇异值谱和收敛曲线旁边的内容。求解器模板的横轴也取自此项。</translation>
    </message>
    <message>
        <source>Solvers by iterations</source>
        <translation>求解器：按迭代</translation>
    </message>
    <message>
        <source>Solvers by products</source>
        <translation>求解器：按乘法次数</translation>
    </message>
    <message>
        <source>Solvers by time</source>
        <translation>求解器：按耗时</translation>
    </message>
    <message>
        <source>Where the wipe divides the picture, from 0 to 1.</source>
        <translation>擦除分界线在图中的位置，0 到 1。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>A factor, then the centre&apos;s place as two fractions.</source>
        <translation>倍数，然后是以两个比例表示的中心位置。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>none; band:FIRST,LAST for singular directions; location:X,Y as fractions; or class:INDEX or class:INDEX,AGAINST for its evidence.</source>
        <translation>none；band:起,止 表示奇异方向；location:X,Y 以比例表示位置；class:序号 或 class:序号,对比序号 表示类别证据。</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>What the figure shows.</source>
        <translation>图中显示的内容。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>A publisher&apos;s column or page, or a width such as 120mm.</source>
        <translation>出版社的单栏或通栏，或 120mm 之类的宽度。</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Dots per inch of a PNG or TIFF, and of the pictures within a PDF or SVG.</source>
        <translation>PNG、TIFF 以及 PDF、SVG 内图片的每英寸点数。</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>字体</translation>
    </message>
    <message>
        <source>sans has the metrics of Helvetica and serif those of Times. Or name any installed family.</source>
        <translation>sans 与 Helvetica 字宽相同，serif 与 Times 相同。也可指定任何已安装的字体。</translation>
    </message>
    <message>
        <source>Sans serif</source>
        <translation>无衬线</translation>
    </message>
    <message>
        <source>Serif</source>
        <translation>衬线</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>In points. The page&apos;s own keeps to the publisher&apos;s rules.</source>
        <translation>以磅为单位。页面默认值符合出版社的规定。</translation>
    </message>
    <message>
        <source>Page&apos;s own</source>
        <translation>页面默认</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The rows to show, in order, such as input,before,after,gain,control.</source>
        <translation>要按顺序显示的行，例如 input,before,after,gain,control。</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>The iteration counts that the iterations template shows.</source>
        <translation>迭代模板所显示的迭代次数。</translation>
    </message>
    <message>
        <source>Panel letters</source>
        <translation>面板字母</translation>
    </message>
    <message>
        <source>Mark the panels (a), (b) and so on.</source>
        <translation>用 (a)、(b) 等标记面板。</translation>
    </message>
    <message>
        <source>Colour bars</source>
        <translation>色条</translation>
    </message>
    <message>
        <source>Show the numeric scale of the heatmaps.</source>
        <translation>显示热图的数值刻度。</translation>
    </message>
    <message>
        <source>, %1 s left</source>
        <translation>，还需 %1 秒</translation>
    </message>
    <message>
        <source>, %1 min left</source>
        <translation>，还需 %1 分钟</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Photos, feature files, a model, a recipe or an exported figure.</source>
        <translation>照片、特征文件、模型、配方或导出的图。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Model…</source>
        <translation>选择模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save Session…</source>
        <translation>保存会话(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Export This View…</source>
        <translation>导出当前视图(&amp;E)…</translation>
    </message>
    <message>
        <source>As PDF, SVG, PNG or TIFF, with its recipe inside.</source>
        <translation>导出为 PDF、SVG、PNG 或 TIFF，并内含配方。</translation>
    </message>
    <message>
        <source>&amp;Compose a Figure…</source>
        <translation>排版插图(&amp;C)…</translation>
    </message>
    <message>
        <source>Several images, a template and a publisher&apos;s page; also whole folders.</source>
        <translation>多张图像、模板和出版社页面；也可处理整个文件夹。</translation>
    </message>
    <message>
        <source>Compose</source>
        <translation>排版</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Copy This View</source>
        <translation>复制当前视图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste an Image</source>
        <translation>粘贴图像(&amp;P)</translation>
    </message>
    <message>
        <source>Crop a Re&amp;gion</source>
        <translation>裁剪区域(&amp;G)</translation>
    </message>
    <message>
        <source>Drag over the photo to analyse just that part.</source>
        <translation>在照片上拖动，只分析该部分。</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Use the &amp;Whole Photo</source>
        <translation>使用整张照片(&amp;W)</translation>
    </message>
    <message>
        <source>Clear the &amp;Selection</source>
        <translation>清除选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>The norm ‖xₙ‖ of each location, before and after.</source>
        <translation>每个位置在归一化前后的范数 ‖xₙ‖。</translation>
    </message>
    <message>
        <source>Both in one picture, with a divider to drag.</source>
        <translation>两者合为一图，分界线可拖动。</translation>
    </message>
    <message>
        <source>(after / RMS) / (before / RMS): what normalisation brings out. The control is the same for √before.</source>
        <translation>(之后 / 均方根) / (之前 / 均方根)：归一化所突出的部分。对照是对 √之前 作同样的计算。</translation>
    </message>
    <message>
        <source>A heatmap for each kind of normalisation.</source>
        <translation>每种归一化各一幅热图。</translation>
    </message>
    <message>
        <source>The pooled matrix: X Xᵀ before, and L Lᵀ after.</source>
        <translation>池化矩阵：之前为 X Xᵀ，之后为 L Lᵀ。</translation>
    </message>
    <message>
        <source>&amp;Flip in Place (hold the key)</source>
        <translation>原位切换（按住按键）(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Pin This Setting as A</source>
        <translation>将当前设置固定为 A(&amp;P)</translation>
    </message>
    <message>
        <source>Keep this setting as A, then change anything to compare it as B.</source>
        <translation>把当前设置保留为 A，再更改任意设置作为 B 与之比较。</translation>
    </message>
    <message>
        <source>Pin as A</source>
        <translation>固定为 A</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Train a Head…</source>
        <translation>训练分类头(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Evaluate the Head…</source>
        <translation>评估分类头(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Compare Methods on a Data Set…</source>
        <translation>在数据集上比较方法(&amp;C)…</translation>
    </message>
    <message>
        <source>Put the Head &amp;Away</source>
        <translation>卸下分类头(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Next Photo</source>
        <translation>下一张照片(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Photo</source>
        <translation>上一张照片(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Filter the Photos</source>
        <translation>筛选照片(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>播放(&amp;L)</translation>
    </message>
    <message>
        <source>Scrub F&amp;orward</source>
        <translation>前进一步(&amp;O)</translation>
    </message>
    <message>
        <source>Scrub &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Reset All Zoom</source>
        <translation>重置所有缩放(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic or Linear Plots</source>
        <translation>对数或线性坐标(&amp;L)</translation>
    </message>
    <message>
        <source>Smooth or &amp;Nearest Cells</source>
        <translation>平滑或最近邻单元(&amp;N)</translation>
    </message>
    <message>
        <source>Next &amp;Colour Map</source>
        <translation>下一个色图(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Photo List</source>
        <translation>照片列表(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>Light Theme</source>
        <translation>浅色主题</translation>
    </message>
    <message>
        <source>Dark Theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keyboard and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Rootscope</source>
        <translation>关于 Rootscope(&amp;A)</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Zoom a heatmap or a plot</source>
        <translation>缩放热图或曲线图</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滚轮</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag; Shift+drag in a plot</source>
        <translation>拖动；曲线图中按 Shift 拖动</translation>
    </message>
    <message>
        <source>A location&apos;s energy and similarity</source>
        <translation>某位置的能量与相似度</translation>
    </message>
    <message>
        <source>Click the photo</source>
        <translation>单击照片</translation>
    </message>
    <message>
        <source>Where a direction or a band lives</source>
        <translation>某方向或频带所在之处</translation>
    </message>
    <message>
        <source>Click or drag in the spectrum</source>
        <translation>在奇异值谱中单击或拖动</translation>
    </message>
    <message>
        <source>A class&apos;s evidence, or one against another</source>
        <translation>某类别的证据，或两个类别的对比</translation>
    </message>
    <message>
        <source>Click its bar; then Shift+click another</source>
        <translation>单击其条形；再按 Shift 单击另一个</translation>
    </message>
    <message>
        <source>Scrub the iterations</source>
        <translation>拖动调整迭代次数</translation>
    </message>
    <message>
        <source>Drag in the convergence plot</source>
        <translation>在收敛图中拖动</translation>
    </message>
    <message>
        <source>Logarithmic or linear</source>
        <translation>对数或线性</translation>
    </message>
    <message>
        <source>Click a plot&apos;s vertical axis</source>
        <translation>单击曲线图的纵轴</translation>
    </message>
    <message>
        <source>A file for each page</source>
        <translation>每页一个文件</translation>
    </message>
    <message>
        <source>The numbers, as CSV and .npy</source>
        <translation>数值，CSV 和 .npy 格式</translation>
    </message>
    <message>
        <source>Each panel as a file</source>
        <translation>每个面板一个文件</translation>
    </message>
    <message>
        <source>LaTeX with a caption</source>
        <translation>带图注的 LaTeX</translation>
    </message>
    <message>
        <source>Compose a Figure</source>
        <translation>排版插图</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>插图</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>All images on one page</source>
        <translation>所有图像放在一页</translation>
    </message>
    <message>
        <source>on each page</source>
        <translation>张/页</translation>
    </message>
    <message>
        <source>Images on each page</source>
        <translation>每页图像数</translation>
    </message>
    <message>
        <source>True size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Tick the images that the figure should show.</source>
        <translation>请勾选图中要显示的图像。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Settings to compare</source>
        <translation>要比较的设置</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Shift+click another class to set it against this one. Esc clears the selection.</source>
        <translation>按 Shift 单击另一个类别可与之对比。按 Esc 清除选择。</translation>
    </message>
    <message>
        <source>Esc clears the selection.</source>
        <translation>按 Esc 清除选择。</translation>
    </message>
    <message>
        <source>A is pinned: now change any setting.</source>
        <translation>已固定 A：现在可更改任意设置。</translation>
    </message>
    <message>
        <source>Click the photo, the spectrum or a class to explore.</source>
        <translation>单击照片、奇异值谱或某个类别以进一步查看。</translation>
    </message>
    <message>
        <source>Preparing the first result…</source>
        <translation>正在准备第一个结果…</translation>
    </message>
    <message>
        <source>Drop a photo, a folder, a feature file or a model here.</source>
        <translation>将照片、文件夹、特征文件或模型拖放到此处。</translation>
    </message>
    <message>
        <source>Rootscope shows what square-root normalisation does to a network&apos;s features, after Xu et al. and Gou et al.

It is free software under the GPL, version 3 or later. The sample photo is by Stefan van der Walt (CC0), from scikit-image. The French and Chinese texts are machine-translated.</source>
        <translation>Rootscope 依据 Xu 等人和 Gou 等人的工作，展示平方根归一化对网络特征的作用。

它是依 GPL 第 3 版或更高版本发布的自由软件。示例照片由 Stefan van der Walt 拍摄（CC0），来自 scikit-image。法文和中文文本为机器翻译。</translation>
    </message>
    <message>
        <source>Running on %1</source>
        <translation>运行于 %1</translation>
    </message>
    <message>
        <source>Files are still being written. Stop and close?</source>
        <translation>仍有文件正在写入。要停止并关闭吗？</translation>
    </message>
    <message>
        <source>Architecture: %1</source>
        <translation>架构：%1</translation>
    </message>
    <message>
        <source>Input: mean %1; deviation %2</source>
        <translation>输入：均值 %1；标准差 %2</translation>
    </message>
    <message>
        <source>The file does not state these, so they are taken to be ImageNet&apos;s. Change them below if they are not.</source>
        <translation>文件未给出这些值，因此按 ImageNet 的取值。如有不同，请在下方更改。</translation>
    </message>
    <message>
        <source>Its own code resizes the short side to %1 and crops %2.</source>
        <translation>其原始代码将短边缩放到 %1，再裁剪为 %2。</translation>
    </message>
    <message>
        <source>Classes: %1</source>
        <translation>类别数：%1</translation>
    </message>
    <message>
        <source>Classes: %1, without names</source>
        <translation>类别数：%1，无名称</translation>
    </message>
    <message>
        <source>Every tensor is used.</source>
        <translation>所有张量均已使用。</translation>
    </message>
    <message>
        <source>Unused tensors: %1, such as %2</source>
        <translation>未使用的张量：%1 个，例如 %2</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>What the file may leave open</source>
        <translation>文件可能未说明的内容</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使用</translation>
    </message>
    <message>
        <source>In the hub&apos;s cache</source>
        <translation>模型库缓存中</translation>
    </message>
    <message>
        <source>Download and Use</source>
        <translation>下载并使用</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>This model is not downloaded yet. A download that is cancelled resumes where it stopped.</source>
        <translation>此模型尚未下载。取消的下载会从中断处继续。</translation>
    </message>
    <message>
        <source>Sample photo</source>
        <translation>示例照片</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Use Anyway</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>The Folder to Search</source>
        <translation>要搜索的文件夹</translation>
    </message>
    <message>
        <source>The clipboard holds no image and no file.</source>
        <translation>剪贴板中没有图像或文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Saved %1 files</source>
        <translation>已保存 %1 个文件</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save Session</source>
        <translation>保存会话</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>配方</translation>
    </message>
    <message>
        <source>Centred %1</source>
        <translation>中心化的 %1</translation>
    </message>
    <message>
        <source>Root, constant</source>
        <translation>开方，加常数</translation>
    </message>
    <message>
        <source>Newton twice on %1</source>
        <translation>对 %1 两轮牛顿迭代</translation>
    </message>
    <message>
        <source>Minimax on %1</source>
        <translation>对 %1 极小极大迭代</translation>
    </message>
    <message>
        <source>Newton on %1</source>
        <translation>对 %1 牛顿迭代</translation>
    </message>
    <message>
        <source>Signed root, unit length</source>
        <translation>带符号开方，单位长度</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Descriptor</source>
        <translation>描述子</translation>
    </message>
    <message>
        <source>Computation</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Heatmaps and plots</source>
        <translation>热图与曲线图</translation>
    </message>
    <message>
        <source>Drag to reorder, or press Ctrl+Up or Ctrl+Down.</source>
        <translation>拖动可调整顺序，或按 Ctrl+上、Ctrl+下。</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>True classes down, predicted across. Click a cell for its photos.</source>
        <translation>行为真实类别，列为预测类别。单击单元格可查看其照片。</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭消息</translation>
    </message>
    <message>
        <source>Filter by name</source>
        <translation>按名称筛选</translation>
    </message>
    <message>
        <source>‖L − L*‖ / ‖L*‖, where L is the result and L* = Q Σ^½ Vᵀ is the exact pseudo square root.</source>
        <translation>‖L − L*‖ / ‖L*‖，其中 L 为结果，L* = Q Σ^½ Vᵀ 为精确的伪平方根。</translation>
    </message>
    <message>
        <source>Stages of the method</source>
        <translation>方法的各个阶段</translation>
    </message>
    <message>
        <source>Share up to ~{i}</source>
        <translation>至 ~{i} 的累计占比</translation>
    </message>
    <message>
        <source>%1/RMS</source>
        <translation>%1/均方根</translation>
    </message>
    <message>
        <source>Each heatmap has its own colour scale.</source>
        <translation>每幅热图使用各自的色标。</translation>
    </message>
    <message>
        <source>%1, features about %2 from fp32</source>
        <translation>%1，特征与 fp32 相差约 %2</translation>
    </message>
    <message>
        <source>The figure would have %1 megapixels; the limit is 250. Choose a lower resolution.</source>
        <translation>该图将有 %1 百万像素；上限为 250。请选择较低的分辨率。</translation>
    </message>
    <message>
        <source>Rootscope was not closed properly on %1. Its session can be restored.</source>
        <translation>Rootscope 在 %1 未正常关闭。可以恢复当时的会话。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Only the first %1 directions, which all of them have</source>
        <translation>仅显示所有图像共有的前 %1 个方向</translation>
    </message>
    <message>
        <source>The features are too small for its ~{ε}</source>
        <translation>特征相对于其 ~{ε} 过小</translation>
    </message>
    <message>
        <source>Training photo</source>
        <translation>训练照片</translation>
    </message>
    <message>
        <source>Heatmaps of one quantity share a colour scale.</source>
        <translation>同一量的热图共用一个色标。</translation>
    </message>
    <message>
        <source>Within a row, heatmaps of one quantity share a colour scale.</source>
        <translation>在一行之内，同一量的热图共用一个色标。</translation>
    </message>
    <message>
        <source>Only the heatmaps that are compared with each other share a colour scale.</source>
        <translation>只有相互比较的热图共用色标。</translation>
    </message>
    <message>
        <source>A scale leaves out %1% of cells at each end.</source>
        <translation>色标在两端各排除 %1% 的单元。</translation>
    </message>
    <message>
        <source>The features are so small that the method&apos;s fixed epsilon keeps it %1 from exact.</source>
        <translation>特征过小，该方法固定的 epsilon 使其与精确结果相差 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 values, seed %3</source>
        <translation>%1，%2 个值，种子 %3</translation>
    </message>
    <message>
        <source>The recipe, inside the figure</source>
        <translation>在图中嵌入配方</translation>
    </message>
    <message>
        <source>It lets the figure be restored. It holds the files&apos; names, but no folder&apos;s.</source>
        <translation>有了它才能恢复此图。它包含文件名，但不含任何文件夹名。</translation>
    </message>
    <message>
        <source>Copy the List</source>
        <translation>复制列表</translation>
    </message>
    <message>
        <source>%1 is not a head of this kind. Replace it?</source>
        <translation>%1 不是此类分类头。要替换它吗？</translation>
    </message>
    <message>
        <source>The file is kept. Choose another name.</source>
        <translation>文件已保留。请选择其他名称。</translation>
    </message>
    <message>
        <source>LaTeX cannot include an SVG or a TIFF. Export the figure as PDF or PNG.</source>
        <translation>LaTeX 无法插入 SVG 或 TIFF。请将图导出为 PDF 或 PNG。</translation>
    </message>
    <message>
        <source>The file has changed since it was shown. Reload it with F5 first.</source>
        <translation>文件在显示之后已更改。请先按 F5 重新加载。</translation>
    </message>
    <message>
        <source>a figure from Rootscope</source>
        <translation>Rootscope 生成的图</translation>
    </message>
    <message>
        <source>a figure&apos;s LaTeX from Rootscope</source>
        <translation>Rootscope 为图生成的 LaTeX</translation>
    </message>
    <message>
        <source>a panel&apos;s numbers</source>
        <translation>面板的数据</translation>
    </message>
    <message>
        <source>a .npy array</source>
        <translation>.npy 数组</translation>
    </message>
    <message>
        <source>a session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>such a table from Rootscope</source>
        <translation>Rootscope 生成的此类表格</translation>
    </message>
    <message>
        <source>the head of a frozen network</source>
        <translation>冻结网络的分类头</translation>
    </message>
    <message>
        <source>a head</source>
        <translation>分类头</translation>
    </message>
    <message>
        <source>a state of fine-tuning</source>
        <translation>微调状态</translation>
    </message>
    <message>
        <source>%1: Two outputs would go to this one file.</source>
        <translation>%1：两个输出将写入同一个文件。</translation>
    </message>
    <message>
        <source>This file belongs to the model or data set, so it is not overwritten. Choose another name.</source>
        <translation>此文件属于模型或数据集，因此不会被覆盖。请选择其他名称。</translation>
    </message>
    <message>
        <source>This exists and is not %1, so it is not overwritten. Choose another name, or pass --force.</source>
        <translation>此文件已存在且不是%1，因此不会被覆盖。请选择其他名称，或使用 --force。</translation>
    </message>
    <message>
        <source>The file names the model %1. That is a TorchScript program, which can do whatever you can.</source>
        <translation>该文件指定了模型 %1。这是一个 TorchScript 程序，能执行您有权执行的任何操作。</translation>
    </message>
    <message>
        <source>The file names the model %1, which would have to be downloaded.</source>
        <translation>该文件指定了模型 %1，需要下载。</translation>
    </message>
    <message>
        <source>Photos that are only shown under the feature files of their names: %1.</source>
        <translation>仅显示在同名特征文件之下的照片数：%1。</translation>
    </message>
    <message>
        <source>Left out.</source>
        <translation>已排除。</translation>
    </message>
    <message>
        <source>Make a contact sheet with so many images on each page; 0 puts all on one.</source>
        <translation>制作每页含指定数量图像的图版；0 表示全部放在一页。</translation>
    </message>
    <message>
        <source>tolerance %1</source>
        <translation>容差 %1</translation>
    </message>
    <message>
        <source>%1 values</source>
        <translation>%1 个值</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>p is from a paired permutation test over the %1 test photos, with Holm&apos;s correction for the number of rows.</source>
        <translation>p 值来自对 %1 张测试照片的配对置换检验，并按行数作 Holm 校正。</translation>
    </message>
    <message>
        <source>%1 unreadable</source>
        <translation>%1 张无法读取</translation>
    </message>
    <message>
        <source>%1 in other formats</source>
        <translation>%1 张为其他格式</translation>
    </message>
    <message>
        <source>%1 without a class</source>
        <translation>%1 张没有类别</translation>
    </message>
    <message>
        <source>%1 repeated</source>
        <translation>%1 张重复</translation>
    </message>
    <message>
        <source>%1 in two classes</source>
        <translation>%1 张属于两个类别</translation>
    </message>
    <message>
        <source>%1 seen in training</source>
        <translation>%1 张已用于训练</translation>
    </message>
    <message>
        <source>Photos left out: %1.</source>
        <translation>已排除的照片：%1。</translation>
    </message>
    <message>
        <source>Further photos of this kind: %1.</source>
        <translation>其他同类照片数：%1。</translation>
    </message>
    <message>
        <source>%1: %2 classes and %3 photos, with no split.</source>
        <translation>%1：%2 个类别，%3 张照片，没有划分。</translation>
    </message>
    <message>
        <source>Accuracy %1 on %2 photos (95% interval %3 to %4). Mean per class: %5. Top-5: %6. Without normalisation: %7.</source>
        <translation>在 %2 张照片上的准确率为 %1（95% 区间 %3 至 %4）。各类平均：%5。Top-5：%6。不作归一化：%7。</translation>
    </message>
    <message>
        <source>Changing the language closes the figure that is being composed. Go on?</source>
        <translation>更改语言会关闭正在排版的图。是否继续？</translation>
    </message>
    <message>
        <source>Run It</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Download It</source>
        <translation>下载</translation>
    </message>
</context>
</TS>
